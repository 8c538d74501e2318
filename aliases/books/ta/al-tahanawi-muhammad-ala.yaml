- id: kashshaf-istilahat-al-funun
  name:
    ar: كشاف اصطلاحات الفنون والعلوم
    en: Kashshaf Istilahat al-Funun
    translit: Kashshāf iṣṭilāḥāt al-funūn wa-al-ʻulūm
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - كشاف اصطلاحات الفنون
    english-gloss:
      - A Dictionary of the Technical Terms Used in the Sciences of the Musalmans
  editions:
    - shamela: 2573
      editor: علي دحروج
  ids:
    openiti: 1158IbnCaliFaruqiTahanawi.KashshafIstalahat
  review:
    status: model-labelled
