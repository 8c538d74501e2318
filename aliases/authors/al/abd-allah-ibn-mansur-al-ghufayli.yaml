id: abd-allah-ibn-mansur-al-ghufayli
name:
  ar: عبد الله بن منصور الغفيلي
  en: Abd Allah ibn Mansur al-Ghufayli
prominence: 1
aliases:
  nisba:
    - الغفيلي
ids:
  shamela: 2746
review:
  status: model-labelled
