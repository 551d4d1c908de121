title: Kubernetes kind
category: style
severity: medium
mechanical: true
detector: style.kubernetes.kubernetes_kind
why: The capital tells a Service, the object, from a service in general.
advice: Spell the kind as the Kubernetes API does.
examples:
  flag:
    - In Kubernetes, a «service» sends traffic to each «pod» that reads the «configmap».
    - We use Kubernetes. The «deployment» sits behind a «service».
  allow:
    - In Kubernetes, a Service sends traffic to each Pod.
    - Kubernetes works with any service mesh and any cloud service.
    - Each pod holds five peas.
