- id: al-wajiz-fi-fiqh-al-sunna-wa-al-kitab-al-aziz
  name:
    ar: الوجيز في فقه السنة والكتاب العزيز
    en: al-Wajiz fi Fiqh al-Sunna wa-l-Kitab al-Aziz
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - الوجيز في فقه السنة
  editions:
    - shamela: 98086
      publisher: دار ابن رجب
      year: 1421/2001
  review:
    status: model-labelled
