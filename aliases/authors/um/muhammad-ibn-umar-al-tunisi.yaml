id: muhammad-ibn-umar-al-tunisi
name:
  ar: محمد بن عمر التونسي
  en: Muhammad ibn Umar al-Tunisi
  translit: Muḥammad ibn ʻUmar al-Tūnisī
born: 1204
died: 1274
prominence: 2
fields:
  - traveller
  - philologist
regions:
  - egypt
aliases:
  full:
    - محمد بن عمر بن سليمان
ids:
  tdv: tunisi
sources:
  - work: kahhala
    at: 11/82
    for:
      - name
      - born
      - died
  - work: tdv
    at: tunisi
    for:
      - name
      - died
review:
  status: model-labelled
