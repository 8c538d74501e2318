id: muhammad-ibn-al-fadl-al-baqubi
name:
  ar: محمد بن الفضل البعقوبي
  en: Muhammad ibn al-Fadl al-Ba'qubi
born: 543
died: 617
prominence: 1
school: hanbali
fields:
  - preacher
regions:
  - iraq
aliases:
  full:
    - محمد بن الفضل
  kunya:
    - أبو عبد الله
  nisba:
    - البعقوبي
sources:
  - work: kahhala
    at: 11/127
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
