- id: maa-al-ithnay-ashariyya-fi-al-usul-wa-al-furu
  name:
    ar: مع الاثني عشرية في الأصول والفروع
    en: Ma'a al-Ithnay Ashariyya fi al-Usul wa-l-Furu
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1507
      publisher: دار الفضيلة
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled
