id: abu-al-abbas-al-ghubrini
name:
  ar: أبو العباس الغبريني
  en: Abu al-Abbas al-Ghubrini
born: 644
died: 714
prominence: 2
school: maliki
regions:
  - maghrib
aliases:
  full:
    - أحمد بن أحمد بن عبد الله بن محمد
  nisba:
    - الغبريني
ids:
  shamela: 2547
  openiti: 0714AhmadGhubrini
sources:
  - work: kahhala
    at: 1/151
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
