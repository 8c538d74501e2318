- id: al-irshad-ila-tawhid-rabb-al-ibad
  name:
    ar: الإرشاد إلى توحيد رب العباد
    en: al-Irshad ila Tawhid Rabb al-Ibad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36499
      publisher: دار العاصمة
      place: الرياض
      year: 1412
  review:
    status: model-labelled

- id: din-al-haqq
  name:
    ar: دين الحق
    en: Din al-Haqq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30833
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
  review:
    status: model-labelled
