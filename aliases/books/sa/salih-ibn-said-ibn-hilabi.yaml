- id: lamahat-tarikhiyya-min-hayat-ibn-taymiyya
  name:
    ar: لمحات تاريخية من حياة ابن تيمية
    en: Lamahat Tarikhiyya min Hayat Ibn Taymiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 23079
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: nazarat-fi-hadith-ashabi-ka-al-nujum
  name:
    ar: نظرات في حديث أصحابي كالنجوم
    en: Nazarat fi Hadith Ashabi ka-l-Nujum
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 4365
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390/1970
  review:
    status: model-labelled
