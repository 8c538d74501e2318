- id: awham-al-muhaddithin-al-thiqat
  name:
    ar: أوهام المحدثين الثقات
    en: Awham al-Muhaddithin al-Thiqat
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 1329
      publisher: دار ابن حزم
      place: بيروت
      year: 1436/2015
      volumes: 11
  review:
    status: model-labelled

- id: tashifat-al-muhaddithin-li-bashanfar
  name:
    ar: تصحيفات المحدثين
    en: Tashifat al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1591
  review:
    status: model-labelled
