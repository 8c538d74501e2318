id: abu-bakr-gumi
name:
  ar: أبو بكر جومي
  en: Abu Bakr Gumi
died: 1413
prominence: 2
regions:
  - west-africa
review:
  status: model-labelled
