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
  - work: kahhala
    at: 11/173
    for:
      - name
    says:
      died: alive in 563
  - work: hadiyya
    at: 2/95
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
