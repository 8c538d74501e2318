id: fahd-ibn-muqid-al-utaybi
name:
  ar: فهد بن مقعد العتيبي
  en: Fahd ibn Muq'id al-Utaybi
prominence: 1
aliases:
  nisba:
    - العتيبي
ids:
  shamela: 3153
review:
  status: model-labelled
