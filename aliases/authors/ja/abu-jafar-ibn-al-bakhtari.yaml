id: abu-jafar-ibn-al-bakhtari
name:
  ar: أبو جعفر ابن البختري
  en: Abu Ja'far Ibn al-Bakhtari
born: 251
died: 339
prominence: 1
aliases:
  full:
    - محمد بن عمرو بن البختري بن مدرك
  kunya:
    - أبو جعفر
  nisba:
    - البغدادي
    - الرزاز
ids:
  shamela: 409
  openiti: 0339AbuJacfarIbnBukhturi
sources:
  - work: zirikli
    at: ابن البختري
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
