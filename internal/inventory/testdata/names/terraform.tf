resource "kubernetes_manifest" "teapot" {
  manifest = {
    "apiVersion" = "tea.k8s.io/v1beta1"
    kind         = "Teapot"
    spec         = { target = { apiVersion = "tea.k8s.io/v1alpha1", kind = "Cup" } }
  }
}
==== NAMES
3 tea.k8s.io/v1beta1 Teapot
