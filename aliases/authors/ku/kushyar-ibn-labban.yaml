id: kushyar-ibn-labban
name:
  ar: كوشيار بن لبان
  en: Kushyar ibn Labban
prominence: 2
regions:
  - iran
aliases:
  nisba:
    - الجيلي
ids:
  viaf: "293113154"
review:
  status: model-labelled
