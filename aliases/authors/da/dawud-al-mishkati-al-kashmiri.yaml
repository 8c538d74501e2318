id: dawud-al-mishkati-al-kashmiri
name:
  ar: داود المشكاتي الكشميري
  en: Dawud al-Mishkati al-Kashmiri
  translit: Dāwūd al-Mishkātī al-Kashmīrī
died: 1097
prominence: 1
fields:
  - sufi
regions:
  - south-asia
sources:
  - work: kahhala
    at: 4/139
    for:
      - name
      - died
  - work: hadiyya
    at: 1/362
    for:
      - name
      - died
review:
  status: model-labelled
