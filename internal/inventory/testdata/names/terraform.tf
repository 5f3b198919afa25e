resource "kubernetes_manifest" "teapot" {
  manifest = {
    kind         = "Teapot"
    "apiVersion" = var.old ? "tea.k8s.io/v1beta1" : "tea.k8s.io/v1"
    spec = {
      target       = { apiVersion = "tea.k8s.io/v1alpha1", kind = "Cup" }
      nodeSelector = merge(var.selector, { "tea.k8s.io/blend" = "green" })
      containers   = [{ image = "example.org/kube-proxy:${var.tag}", args = ["--steep-time=${var.time}"] }]
    }
  }
}

variable "kubelet_extra_args" {
  description = "Such as --milk"
  default     = "--lid ${var.large ? "--spout" : "--handle"}"
}

module "nodes" {
  bootstrap_extra_args = "--kubelet-extra-args '--cosy'"
  user_data            = <<-EOT
    #!/bin/sh
    %{ for pot in var.pots ~}
    kubeadm join --whistle ${pot}
    %{ endfor ~}
  EOT
}
==== NAMES
4 tea.k8s.io/v1 Teapot
4 tea.k8s.io/v1beta1 Teapot
7 tea.k8s.io/blend
8 --steep-time kube-proxy
15 --handle kubelet
15 --lid kubelet
15 --spout kubelet
19 --cosy kubelet
23 --whistle kubeadm join
