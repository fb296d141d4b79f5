# The three services. An overlay adds the ConfigMap holdfast, and you create the Secret holdfast.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [namespace.yaml, network.yaml, order, inventory, coupon]
