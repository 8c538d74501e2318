id: abu-said-al-istakhri
name:
  ar: أبو سعيد الإصطخري
  en: Abu Sa'id al-Istakhri
  translit: Abū Saʻīd al-Iṣṭakhrī
born: 244
died: 328
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسن بن أحمد بن يزيد
ids:
  tdv: istahri-ebu-said
sources:
  - work: kahhala
    at: 3/204
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/269
    for:
      - name
      - born
      - died
  - work: tdv
    at: istahri-ebu-said
    for:
      - name
      - born
      - died
review:
  status: model-labelled
