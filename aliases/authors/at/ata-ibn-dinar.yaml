id: ata-ibn-dinar
name:
  ar: عطاء بن دينار
  en: Ata ibn Dinar
  translit: ʻAṭāʼ ibn Dīnār
died: 126
prominence: 1
fields:
  - exegete
regions:
  - egypt
aliases:
  nisba:
    - الهذلي
ids:
  tdv: ata-b-dinar
sources:
  - work: kahhala
    at: 6/283
    for:
      - name
      - died
  - work: tdv
    at: ata-b-dinar
    for:
      - name
      - died
review:
  status: model-labelled
