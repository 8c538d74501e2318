- id: mukhtar-al-sihah
  name:
    ar: مختار الصحاح
    en: Mukhtar al-Sihah
    translit: Mukhtār al-Ṣiḥāḥ
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - Selections from the Sihah
  editions:
    - shamela: 23193
  relations:
    abridgement-of:
      - al-sihah
  ids:
    openiti: 0666IbnAbiBakrZaynDinRazi.MukhtarSihah
  review:
    status: model-labelled

- id: tuhfat-al-muluk
  name:
    ar: تحفة الملوك
    en: Tuhfat al-Muluk
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 6173
      editor: عبد الله نذير أحمد
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0666IbnAbiBakrZaynDinRazi.TuhfatMuluk
  review:
    status: model-labelled

- id: unmudhaj-jalil-fi-asila-wa-ajwiba
  name:
    ar: أنموذج جليل في أسئلة وأجوبة عن غرائب آي التنزيل
    en: Unmudhaj Jalil fi As'ila wa-Ajwiba
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - مسائل الرازي وأجوبتها
  editions:
    - shamela: 8378
      editor: عبد الرحمن بن إبراهيم المطرودي
      publisher: دار عالم الكتب
  ids:
    openiti: 0666IbnAbiBakrZaynDinRazi.AnmudhajJalil
  review:
    status: model-labelled
