- id: haqiqat-al-mathal-al-ala-wa-atharuhu
  name:
    ar: حقيقة المثل الأعلى وآثاره
    en: Haqiqat al-Mathal al-A'la wa-Atharuhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17072
      publisher: دار ابن الجوزي
      year: 1427/2006
  review:
    status: model-labelled
