- id: al-saraya-wa-al-buuth-al-nabawiyya
  name:
    ar: السرايا والبعوث النبوية حول المدينة ومكة
    en: al-Saraya wa-l-Bu'uth al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 7641
      publisher: دار ابن الجوزي
      place: الرياض
      year: 1417/1996
  review:
    status: model-labelled

- id: ghazwat-muta-wa-al-saraya
  name:
    ar: غزوة مؤتة والسرايا والبعوث النبوية الشمالية
    en: Ghazwat Mu'ta wa-l-Saraya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11323
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
