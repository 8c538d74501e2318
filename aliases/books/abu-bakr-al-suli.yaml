- id: akhbar-abi-tammam
  name:
    ar: أخبار أبي تمام
    en: Akhbar Abi Tammam
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Life and Times of Abu Tammam
  editions:
    - shamela: 515
  review:
    status: model-labelled

- id: adab-al-kuttab-al-suli
  name:
    ar: أدب الكتاب
    en: Adab al-Kuttab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1601
  review:
    status: model-labelled
