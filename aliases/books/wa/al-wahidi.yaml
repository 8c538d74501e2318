- id: asbab-al-nuzul-al-wahidi
  name:
    ar: أسباب النزول
    en: Asbab al-Nuzul
    translit: Asbāb al-nuzūl
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    full-title:
      - أسباب نزول القرآن
    english-gloss:
      - Occasions of Revelation
      - The Reasons for Revelation
      - The Circumstances of Revelation
  editions:
    - shamela: 11314
      editor: الحميدان
      canonical: true
      reason: A widely cited edition.
    - shamela: 11456
      editor: زغلول
      publisher: دار الكتب العلمية
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.AsbabNuzul
  review:
    status: model-labelled

- id: al-tafsir-al-basit
  name:
    ar: التفسير البسيط
    en: al-Tafsir al-Basit
    translit: al-Tafsīr al-basīṭ
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - البسيط
  editions:
    - shamela: 13231
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.TafsirBasit
  review:
    status: model-labelled

- id: al-wasit-al-wahidi
  name:
    ar: الوسيط في تفسير القرآن المجيد
    en: al-Wasit fi Tafsir al-Quran al-Majid
    translit: al-Wasīṭ fī tafsīr al-Qurʼān al-majīd
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - التفسير الوسيط
      - الوسيط
  editions:
    - shamela: 21821
      publisher: دار الكتب العلمية
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.WasitFiTafsir
  review:
    status: model-labelled

- id: al-wajiz-al-wahidi
  name:
    ar: الوجيز في تفسير الكتاب العزيز
    en: al-Wajiz fi Tafsir al-Kitab al-Aziz
    translit: al-Wajīz fī tafsīr al-Kitāb al-ʻazīz
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الوجيز
  editions:
    - shamela: 2547
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.WajizFiTafsir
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
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.SharhDiwanMutanabbi
  review:
    status: model-labelled
