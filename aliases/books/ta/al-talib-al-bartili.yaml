- id: fath-al-shakur
  name:
    ar: فتح الشكور في معرفة أعيان علماء التكرور
    en: Fath al-Shakur
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 175
  ids:
    openiti: 1219TalibBartiliWalati.FathShakur
  review:
    status: model-labelled
