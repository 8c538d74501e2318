id: ibn-sunayna-al-samarri
name:
  ar: ابن سنينة السامري
  en: Ibn Sunayna al-Samarri
born: 535
died: 616
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - السامري
ids:
  shamela: 2856
  openiti: 0616IbnSunaynaSamarri
sources:
  - work: kahhala
    at: 10/209
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
