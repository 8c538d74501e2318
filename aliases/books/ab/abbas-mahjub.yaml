- id: al-tarbiya-al-islamiyya-wa-marahil-al-numuww
  name:
    ar: التربية الإسلامية ومراحل النمو
    en: al-Tarbiya al-Islamiyya wa-Marahil al-Numuww
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10290
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1401
  review:
    status: model-labelled

- id: al-tarbiya-fi-usur-ma-qabla-al-islam-wa-badahu
  name:
    ar: التربية في عصور ما قبل الإسلام وبعده
    en: al-Tarbiya fi Usur ma qabla al-Islam wa-Ba'dahu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10291
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400/1980
  review:
    status: model-labelled

- id: biat-al-tarbiya-al-islamiyya
  name:
    ar: بيئات التربية الإسلامية
    en: Bi'at al-Tarbiya al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10026
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled
