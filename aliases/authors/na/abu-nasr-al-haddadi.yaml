id: abu-nasr-al-haddadi
name:
  ar: أبو نصر الحدادي
  en: Abu Nasr al-Haddadi
  translit: Abū Naṣr al-Ḥaddādī
died: after 400
prominence: 2
fields:
  - reciter
  - exegete
regions:
  - central-asia
aliases:
  full:
    - أحمد بن محمد بن أحمد
  nisba:
    - السمرقندي
ids:
  tdv: haddadi
sources:
  - work: tdv
    at: haddadi
    for:
      - name
review:
  status: model-labelled
