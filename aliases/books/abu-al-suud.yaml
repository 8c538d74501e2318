- id: tafsir-abi-al-suud
  name:
    ar: إرشاد العقل السليم إلى مزايا الكتاب الكريم
    en: Irshad al-Aql al-Salim
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - إرشاد العقل السليم
    popular-name:
      - تفسير أبي السعود
  editions:
    - shamela: 1429
  review:
    status: model-labelled
