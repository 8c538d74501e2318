- id: al-maalim-al-athira-fi-al-sunna-wa-al-sira
  name:
    ar: المعالم الأثيرة في السنة والسيرة
    en: al-Ma'alim al-Athira fi al-Sunna wa-l-Sira
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - المعالم الأثيرة
  editions:
    - shamela: 23677
  review:
    status: model-labelled

- id: sharh-al-shawahid-al-shiriyya
  name:
    ar: شرح الشواهد الشعرية في أمات الكتب النحوية
    en: Sharh al-Shawahid al-Shi'riyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17712
  review:
    status: model-labelled
