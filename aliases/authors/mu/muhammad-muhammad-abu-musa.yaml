id: muhammad-muhammad-abu-musa
name:
  ar: محمد محمد أبو موسى
  en: Muhammad Muhammad Abu Musa
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - محمد أبو موسى
ids:
  shamela: 2066
review:
  status: model-labelled
