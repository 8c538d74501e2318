id: abu-said-al-zafarani
name:
  ar: أبو سعيد الزعفراني
  en: Abu Sa'id al-Za'farani
  translit: Abū Saʻīd al-Zaʻfarānī
died: 369
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - الحسين بن محمد بن علي
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 4/55
    for:
      - name
      - died
  - work: hadiyya
    at: 1/305
    for:
      - name
      - died
review:
  status: model-labelled
