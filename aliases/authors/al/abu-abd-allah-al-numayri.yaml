id: abu-abd-allah-al-numayri
name:
  ar: أبو عبد الله النميري
  en: Abu Abd Allah al-Numayri
born: 500
died: 544
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الرحمن بن علي بن عبد الرحمن
  kunya:
    - أبو عبد الله
  nisba:
    - النميري
ids:
  openiti: 0544MuhammadNumayri
sources:
  - work: kahhala
    at: 10/145
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0544MuhammadNumayri
    for:
      - name
review:
  status: model-labelled
