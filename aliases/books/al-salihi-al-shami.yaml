- id: subul-al-huda-wa-al-rashad
  name:
    ar: سبل الهدى والرشاد في سيرة خير العباد
    en: Subul al-Huda wa al-Rashad
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - سبل الهدى والرشاد
      - سبل الهدى
    popular-name:
      - السيرة الشامية
  editions:
    - shamela: 1693
  review:
    status: model-labelled
