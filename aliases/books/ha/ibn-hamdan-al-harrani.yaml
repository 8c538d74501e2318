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
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
    - shamela: 679
  ids:
    openiti: 0695IbnHamdanHarraniNumayri.SifatFatwa
  review:
    status: model-labelled

- id: al-riaya-al-sughra
  name:
    ar: الرعاية الصغرى في الفقه
    en: al-Ri'aya al-Sughra
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - الرعاية الصغرى
  editions:
    - shamela: 219
  review:
    status: model-labelled
