- id: al-rasail-al-rijaliyya
  name:
    ar: الرسائل الرجالية
    en: al-Rasa'il al-Rijaliyya
    translit: al-Rasāʼil al-rijālīyah
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1315AbuMacaliKalbasi.RasailRijaliyya
  sources:
    - work: openiti
      at: 1315AbuMacaliKalbasi.RasailRijaliyya
      for:
        - name
        - author
  review:
    status: model-labelled
