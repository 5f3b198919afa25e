# Build the Dockerfile, push it where your cluster can pull it, and set image below. Then:
#
#   kubectl create secret generic changelogdb --from-literal=DATABASE_URL=postgres://...
#   kubectl apply -f deploy/cronjob.yaml
#
# The secret may also hold GITHUB_TOKEN.
#
# That loads Kubernetes. For a whole stack, use the second args below, and first run:
#
#   kubectl create configmap changelogdb --from-file=stack.yaml=deploy/stack.yaml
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
      activeDeadlineSeconds: 3300 # a load gives each project 15 minutes; this ends before the next hour
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          volumes:
            - name: config
              configMap: { name: changelogdb, optional: true }
          containers:
            - name: load
              image: changelogdb
              args: [load, --keep-going, --migrate, --log-format, json]
              # args: [load, --config, /etc/changelogdb/stack.yaml, --keep-going, --migrate, --log-format, json]
              volumeMounts:
                - { name: config, mountPath: /etc/changelogdb, readOnly: true }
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
