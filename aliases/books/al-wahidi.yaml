- id: asbab-al-nuzul-al-wahidi
  name:
    ar: أسباب النزول
    en: Asbab al-Nuzul
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    full-title:
      - أسباب نزول القرآن
    english-gloss:
      - Occasions of Revelation
  editions:
    - shamela: 11314
      editor: الحميدان
      canonical: true
      reason: A widely cited edition.
    - shamela: 11456
      editor: زغلول
  review:
    status: model-labelled

- id: al-tafsir-al-basit
  name:
    ar: التفسير البسيط
    en: al-Tafsir al-Basit
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - البسيط
  editions:
    - shamela: 13231
  review:
    status: model-labelled

- id: al-wasit-al-wahidi
  name:
    ar: الوسيط في تفسير القرآن المجيد
    en: al-Wasit fi Tafsir al-Quran al-Majid
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - التفسير الوسيط
      - الوسيط
  editions:
    - shamela: 21821
  review:
    status: model-labelled

- id: al-wajiz-al-wahidi
  name:
    ar: الوجيز في تفسير الكتاب العزيز
    en: al-Wajiz fi Tafsir al-Kitab al-Aziz
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الوجيز
  editions:
    - shamela: 2547
  review:
    status: model-labelled

- id: sharh-diwan-al-mutanabbi-al-wahidi
  name:
    ar: شرح ديوان المتنبي
    en: Sharh Diwan al-Mutanabbi
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 754
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  review:
    status: model-labelled
