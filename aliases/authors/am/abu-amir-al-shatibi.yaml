id: abu-amir-al-shatibi
name:
  ar: أبو عامر الشاطبي
  en: Abu Amir al-Shatibi
  translit: Abū ʻĀmir al-Shāṭibī
died: 547
prominence: 1
fields:
  - historian
regions:
  - andalus
aliases:
  full:
    - محمد بن يحيى
sources:
  - work: kahhala
    at: 12/109
    for:
      - name
      - died
  - work: hadiyya
    at: 2/91
    for:
      - name
      - died
review:
  status: model-labelled
