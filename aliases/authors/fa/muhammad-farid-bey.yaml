id: muhammad-farid-bey
name:
  ar: محمد فريد بك
  en: Muhammad Farid Bey
born: 1284
died: 1338
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - محمد فريد بك المحامي
  full:
    - محمد فريد بن أحمد فريد
  regional:
    - Muhammad Farid Bey
ids:
  shamela: 1726
  openiti: 1338MuhammadFaridBey
sources:
  - work: kahhala
    at: 11/125
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
