- id: sifat-al-fatwa
  name:
    ar: صفة الفتوى والمفتي والمستفتي
    en: Sifat al-Fatwa
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - صفة الفتوى
    popular-name:
      - صفة المفتي والمستفتي
  editions:
    - shamela: 132972
      editor: أبو جنة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 6356
    - shamela: 679
  review:
    status: model-labelled
