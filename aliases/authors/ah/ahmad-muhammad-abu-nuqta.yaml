id: ahmad-muhammad-abu-nuqta
name:
  ar: أحمد محمد أبو نقطة
  en: Ahmad Muhammad Abu Nuqta
prominence: 1
ids:
  shamela: 2469
review:
  status: model-labelled
