- id: tahqiq-ma-li-al-hind
  name:
    ar: تحقيق ما للهند من مقولة مقبولة في العقل أو مرذولة
    en: Tahqiq ma li-l-Hind
  genres:
    - geography
    - sects
  prominence: 4
  aliases:
    short-title:
      - تحقيق ما للهند
    popular-name:
      - كتاب الهند
      - تاريخ الهند
    english-title:
      - Alberuni's India
  editions:
    - shamela: 11655
  review:
    status: model-labelled

- id: al-athar-al-baqiya
  name:
    ar: الآثار الباقية عن القرون الخالية
    en: al-Athar al-Baqiya
  genres:
    - history
    - exact-sciences
  prominence: 3
  aliases:
    short-title:
      - الآثار الباقية
    english-title:
      - The Chronology of Ancient Nations
  review:
    status: model-labelled

- id: al-qanun-al-masudi
  name:
    ar: القانون المسعودي
    en: al-Qanun al-Mas'udi
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Masudic Canon
  review:
    status: model-labelled

- id: al-tafhim-al-biruni
  name:
    ar: التفهيم لأوائل صناعة التنجيم
    en: al-Tafhim li-Awa'il Sina'at al-Tanjim
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - The Book of Instruction in the Elements of the Art of Astrology
  review:
    status: model-labelled

- id: al-jamahir-fi-marifat-al-jawahir
  name:
    ar: الجماهر في معرفة الجواهر
    en: al-Jamahir fi Ma'rifat al-Jawahir
  genres:
    - other-sciences
  prominence: 2
  editions:
    - shamela: 699
  review:
    status: model-labelled
