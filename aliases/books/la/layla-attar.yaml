- id: ara-ibn-al-jawzi-al-tarbawiyya
  name:
    ar: آراء ابن الجوزي التربوية
    en: Ara Ibn al-Jawzi al-Tarbawiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17901
      publisher: منشورات أمانة
      year: 1419/1998
  review:
    status: model-labelled
