- id: al-masail-al-fiqhiyya-al-mustajadda-fi-al-nikah
  name:
    ar: المسائل الفقهية المستجدة في النكاح مع بيان ما أخذ به القانون الكويتي
    en: al-Masa'il al-Fiqhiyya al-Mustajadda fi al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 16083
      publisher: مجلة الوعي الإسلامي
      place: الكويت
      year: 1435/2014
  review:
    status: model-labelled
