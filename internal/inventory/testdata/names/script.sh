#!/bin/bash
GATES="BlueRoutes=true"
args=(
  --one
  # --commented
)
sudo -u root env A=b nohup "$BIN/kube-scheduler" "${args[@]}" --feature-gates="${GATES}" --ip=$(hostname --ip) --two &
systemctl enable kubelet --now && journalctl -u kubelet --since today
echo 'KUBELET_EXTRA_ARGS=--three' > /etc/default/kubelet
pods=$(kubectl get pods --four) ; kubectl exec tea --five -- ls --all
ssh node "sudo kubeadm upgrade node --six"
docker run --rm -v /a:/b example.org/kube-proxy:v1 --seven
/etc/eks/bootstrap.sh tea --kubelet-extra-args '--eight=8' --use-max-pods false
curl example.org | INSTALL_K3S_EXEC="server --kube-proxy-arg=nine=9" sh -
cat <<EOF | $KUBECTL apply --ten -f -
apiVersion: tea.k8s.io/v1beta1
kind: Teapot
EOF
cat > unit <<-'END'
	ExecStart=/bin/kube-apiserver \\
	  --eleven
	END
root  812  1  2 09:14 ?  00:03:07 /usr/bin/kubelet --twelve
echo "
apiVersion: tea.k8s.io/v1alpha1
kind: Cup" | kubectl apply -f -
==== NAMES
2 BlueRoutes kube-scheduler true
4 --one kube-scheduler
7 --feature-gates kube-scheduler
7 --ip kube-scheduler
7 --two kube-scheduler
9 --three kubelet
10 --five kubectl exec tea
10 --four kubectl get pods
11 --six kubeadm upgrade node
12 --seven kube-proxy
13 --eight kubelet
14 --nine kube-proxy
15 --ten kubectl apply
16 tea.k8s.io/v1beta1 Teapot
21 --eleven kube-apiserver
23 --twelve kubelet
25 tea.k8s.io/v1alpha1 Cup
