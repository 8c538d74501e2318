- id: al-radd-ala-man-yunkir-hujjiyyat-al-sunna
  name:
    ar: الرد على من ينكر حجية السنة
    en: al-Radd ala Man Yunkir Hujjiyyat al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37826
      publisher: مكتبة السنة
      year: 1989 CE
  review:
    status: model-labelled
