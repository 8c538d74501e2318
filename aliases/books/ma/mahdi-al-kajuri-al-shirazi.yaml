- id: al-fawaid-al-rijaliyya-li-mahdi-al-kajuri-al-shirazi
  name:
    ar: الفوائد الرجالية لمهدي الكجوري الشيرازي
    en: al-Fawa'id al-Rijaliyya li-Mahdi al-Kajuri al-Shirazi
    translit: al-Fawāʼid al-rijālīyah li-Mahdī al-Kajūrī al-Shīrāzī
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1293MahdiKujuriShirazi.FawaidRijaliyya
  sources:
    - work: openiti
      at: 1293MahdiKujuriShirazi.FawaidRijaliyya
      for:
        - name
        - author
  review:
    status: model-labelled
