- id: fath-al-shakur
  name:
    ar: فتح الشكور في معرفة أعيان علماء التكرور
    en: Fath al-Shakur
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 175
      editor: محمد إبراهيم الكتاني ومحمد حجي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1981 CE
  ids:
    openiti: 1219TalibBartiliWalati.FathShakur
  sources:
    - work: openiti
      at: 1219TalibBartiliWalati.FathShakur
      for:
        - author
    - work: shamela
      at: "175"
      for:
        - name
        - author
  review:
    status: model-labelled
