id: abu-al-ala-al-kirmani
name:
  ar: أبو العلاء الكرماني
  en: Abu al-Ala al-Kirmani
died: after 563
prominence: 1
aliases:
  full:
    - محمد بن أبي المحاسن
  kunya:
    - أبو العلاء
  nisba:
    - الكرماني
ids:
  shamela: 2572
  openiti: 0563AbuCalaKirmani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
