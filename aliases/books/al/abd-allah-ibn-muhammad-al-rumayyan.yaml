- id: ara-al-qurtubi-wa-al-maziri-al-itiqadiyya
  name:
    ar: آراء القرطبي والمازري الاعتقادية
    en: Ara al-Qurtubi wa-l-Maziri al-I'tiqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151201
      publisher: دار ابن الجوزي
      place: مكة المكرمة
      year: 1427
  review:
    status: model-labelled
