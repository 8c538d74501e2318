- id: al-radd-al-jamil-ala-al-mushakkikin-fi-al-islam
  name:
    ar: الرد الجميل على المشككين في الإسلام من القرآن والتوراة والإنجيل والعلم
    en: al-Radd al-Jamil ala al-Mushakkikin fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 7834
      publisher: دار المنارة
      place: المنصورة
      year: 1424/2003
  review:
    status: model-labelled
