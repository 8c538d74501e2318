id: mahdi-al-kajuri-al-shirazi
name:
  ar: مهدي الكجوري الشيرازي
  en: Mahdi al-Kajuri al-Shirazi
  translit: Mahdī al-Kajūrī al-Shīrāzī
died: 1293
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
ids:
  openiti: 1293MahdiKujuriShirazi
sources:
  - work: openiti
    at: 1293MahdiKujuriShirazi
    for:
      - name
      - died
review:
  status: model-labelled
