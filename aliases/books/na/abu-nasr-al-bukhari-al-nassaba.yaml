- id: sirr-al-silsila-al-alawiyya
  name:
    ar: سر السلسلة العلوية
    en: Sirr al-Silsila al-Alawiyya
    translit: Sirr al-silsilah al-ʻAlawīyah
  genres:
    - genealogy
  prominence: 1
  ids:
    openiti: 0341AbuNasrBukhari.SirrSilsilaCalawiyya
  sources:
    - work: openiti
      at: 0341AbuNasrBukhari.SirrSilsilaCalawiyya
      for:
        - name
        - author
  review:
    status: model-labelled
