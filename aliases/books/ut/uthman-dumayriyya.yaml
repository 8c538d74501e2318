- id: madkhal-li-dirasat-al-aqida-al-islamiyya
  name:
    ar: مدخل لدراسة العقيدة الإسلامية
    en: Madkhal li-Dirasat al-Aqida al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9991
      publisher: مكتبة السوادي
      year: 1417/1996
  review:
    status: model-labelled
