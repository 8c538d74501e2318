id: abu-abd-allah-al-minturi
name:
  ar: أبو عبد الله المنتوري
  en: Abu Abd Allah al-Minturi
  translit: Abū ʻAbd Allāh al-Mintūrī
died: 834
prominence: 2
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الملك بن علي
  nisba:
    - القيسي
    - الغرناطي
ids:
  tdv: minturi
sources:
  - work: kahhala
    at: 10/257
    for:
      - name
      - died
  - work: tdv
    at: minturi
    for:
      - name
      - died
review:
  status: model-labelled
