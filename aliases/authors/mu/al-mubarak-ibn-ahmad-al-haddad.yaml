id: al-mubarak-ibn-ahmad-al-haddad
name:
  ar: المبارك بن أحمد الحداد
  en: al-Mubarak ibn Ahmad al-Haddad
born: 509
died: 596
prominence: 1
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - المبارك بن أحمد بن زريق
  kunya:
    - أبو جعفر
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 8/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/2
    for:
      - name
      - died
review:
  status: model-labelled
