id: ibn-shaban-al-qurti
name:
  ar: ابن شعبان القرطي
  en: Ibn Sha'ban al-Qurti
died: 355
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن القرطي
  full:
    - محمد بن القاسم بن شعبان بن محمد بن ربيعة
  kunya:
    - أبو إسحاق
  nisba:
    - المصري
ids:
  tdv: ibn-saban
sources:
  - work: kahhala
    at: 11/140
    for:
      - name
      - died
  - work: tdv
    at: ibn-saban
    for:
      - name
      - died
review:
  status: model-labelled
