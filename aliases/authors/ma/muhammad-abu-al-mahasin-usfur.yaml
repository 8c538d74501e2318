id: muhammad-abu-al-mahasin-usfur
name:
  ar: محمد أبو المحاسن عصفور
  en: Muhammad Abu al-Mahasin Usfur
prominence: 1
ids:
  shamela: 1492
review:
  status: model-labelled
