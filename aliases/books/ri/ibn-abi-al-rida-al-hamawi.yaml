- id: al-qawaid-wa-al-isharat-fi-usul-al-qiraat
  name:
    ar: القواعد والإشارات في أصول القراءات
    en: al-Qawa'id wa-l-Isharat fi Usul al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 9597
      editor: عبد الكريم بن محمد الحسن بكار
      publisher: دار القلم
      place: دمشق
      year: 1406/1986
  ids:
    openiti: 0791IbnCumarHalabiHamawi.QawacidWaIsharat
  sources:
    - work: openiti
      at: 0791IbnCumarHalabiHamawi.QawacidWaIsharat
      for:
        - author
    - work: shamela
      at: "9597"
      for:
        - name
        - author
  review:
    status: model-labelled
