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

- id: iqd-al-bikr
  name:
    ar: عقد البكر في نظم غريب الذكر
    en: Iqd al-Bikr fi Nazm Gharib al-Dhikr
    translit: ʻIqd al-bikr fī naẓm gharīb al-dhikr
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/116
      for:
        - name
        - author
    - work: idah
      at: 2/104
      for:
        - name
        - author
    - work: kahhala
      at: 2/34
      for:
        - name
        - author
  review:
    status: model-labelled
