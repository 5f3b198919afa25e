# Build the Dockerfile, push it where your cluster can pull it, and set image below. Then:
#
#   kubectl create secret generic changelogdb --from-literal=DATABASE_URL=postgres://...
#   kubectl apply -f deploy/cronjob.yaml
#
# The secret may also hold GITHUB_TOKEN.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: changelogdb
spec:
  schedule: "17 * * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 600
  jobTemplate:
    spec:
      backoffLimit: 0 # the next hour is the retry
      activeDeadlineSeconds: 1200 # past the load's own 15 minutes
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          containers:
            - name: load
              image: changelogdb
              args: [load, --keep-going, --migrate, --log-format, json]
              envFrom:
                - secretRef: { name: changelogdb }
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 512Mi }
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
                seccompProfile: { type: RuntimeDefault }
