id: salih-al-sadi-al-mawsili
name:
  ar: صالح السعدي الموصلي
  en: Salih al-Sa'di al-Mawsili
died: 13th century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - صالح بن أحمد بن يحيى
  nisba:
    - السعدي
    - الموصلي
sources:
  - work: kahhala
    at: 5/3
    for:
      - name
    says:
      died: 1252
  - work: hadiyya
    at: 1/424
    for:
      - name
    says:
      died: 1252
review:
  status: model-labelled
