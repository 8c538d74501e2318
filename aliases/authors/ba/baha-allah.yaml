id: baha-allah
name:
  ar: بهاء الله
  en: Baha Allah
  translit: Bahāʼ Allāh
born: 1233
died: 1309
prominence: 3
regions:
  - iran
  - iraq
  - palestine
aliases:
  ism:
    - حسين علي
  nisba:
    - النوري
ids:
  viaf: "88702713"
sources:
  - work: kahhala
    at: 4/37
    for:
      - name
      - born
      - died
review:
  status: model-labelled
