id: jayyash-ibn-najah
name:
  ar: جياش بن نجاح
  en: Jayyash ibn Najah
  translit: Jayyāsh ibn Najāḥ
died: 498
prominence: 2
fields:
  - statesman
  - historian
regions:
  - yemen
aliases:
  kunya:
    - أبو الطامي
ids:
  tdv: ceyyas-b-necah
sources:
  - work: kahhala
    at: 3/172
    for:
      - name
      - died
  - work: hadiyya
    at: 1/259
    for:
      - name
      - died
  - work: tdv
    at: ceyyas-b-necah
    for:
      - name
      - died
review:
  status: model-labelled
