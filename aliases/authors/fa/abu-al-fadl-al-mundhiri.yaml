id: abu-al-fadl-al-mundhiri
name:
  ar: أبو الفضل المنذري
  en: Abu al-Fadl al-Mundhiri
  translit: Abū al-Faḍl al-Mundhirī
died: 329
prominence: 1
fields:
  - philologist
regions:
  - khurasan
aliases:
  full:
    - محمد بن أبي جعفر
  nisba:
    - الهروي
sources:
  - work: kahhala
    at: 9/157
    for:
      - name
      - died
  - work: hadiyya
    at: 2/35
    for:
      - name
      - died
review:
  status: model-labelled
