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
  ids:
    openiti: 0791IbnCumarHalabiHamawi.QawacidWaIsharat
  review:
    status: model-labelled
