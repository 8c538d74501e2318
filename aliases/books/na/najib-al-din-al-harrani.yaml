- id: thumaniyyat-al-najib
  name:
    ar: ثمانيات النجيب
    en: Thumaniyyat al-Najib
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 1/523
      for:
        - author
  review:
    status: model-labelled
