- id: wafat-al-nabi-wa-azlamat-al-madina
  name:
    ar: وفاة النبي وأظلمت المدينة
    en: Wafat al-Nabi wa-Azlamat al-Madina
  genres:
    - sira
  prominence: 1
  aliases:
    short-title:
      - وأظلمت المدينة
  editions:
    - shamela: 17620
  review:
    status: model-labelled
