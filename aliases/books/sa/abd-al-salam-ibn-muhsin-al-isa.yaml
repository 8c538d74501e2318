- id: dirasa-naqdiyya-fi-al-marwiyyat-al-warida-fi-shakhsiyyat-umar
  name:
    ar: دراسة نقدية في المرويات الواردة في شخصية عمر بن الخطاب وسياسته الإدارية
    en: Dirasa Naqdiyya fi al-Marwiyyat al-Warida fi Shakhsiyyat Umar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12012
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
      volumes: 2
  review:
    status: model-labelled
