# Ardoise with one Redis and one PostgreSQL. Put your own image, host and contact here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ardoise
resources:
  - ../../base
images:
  - { name: ardoise, newName: registry.example.org/ardoise, newTag: 0.3.0 }
configMapGenerator:
  - name: ardoise
    behavior: merge
    literals:
      - ARDOISE_PUSH_CONTACT=mailto:ardoise@example.org
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: ardoise.example.org }
      - { op: replace, path: /spec/tls/0/hosts/0, value: ardoise.example.org }
