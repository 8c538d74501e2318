- id: nathl-al-nibal
  name:
    ar: نثل النبال بمعجم الرجال
    en: Nathl al-Nibal
  genres:
    - biography
  prominence: 1
  aliases:
    short-title:
      - نثل النبال
  editions:
    - shamela: 13242
  review:
    status: model-labelled
