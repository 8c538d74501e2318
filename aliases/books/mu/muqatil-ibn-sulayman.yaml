- id: tafsir-muqatil
  name:
    ar: تفسير مقاتل بن سليمان
    en: Tafsir Muqatil ibn Sulayman
    translit: Tafsīr Muqātil ibn Sulaymān
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تفسير مقاتل
  translations:
    - language: tr
      title: Tefsîr-i Kebîr
  editions:
    - shamela: 23614
      editor: عبد الله محمود شحاته
      publisher: دار إحياء التراث
      place: بيروت
      year: 1423
  ids:
    openiti: 0150MuqatilIbnSulayman.TafsirMuqatil
  sources:
    - work: ibn-al-nadim
      at: "227"
      for:
        - author
  review:
    status: model-labelled

- id: al-wujuh-wa-al-nazair-li-muqatil-ibn-sulayman
  name:
    ar: الوجوه والنظائر لمقاتل بن سليمان
    en: al-Wujuh wa-l-Naza'ir li-Muqatil ibn Sulayman
    translit: al-Wujūh wa-al-naẓāʼir li-Muqātil ibn Sulaymān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 12/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-khamsimiat-aya
  name:
    ar: تفسير خمسمائة آية من القرآن
    en: Tafsir Khamsimi'at Aya min al-Qur'an
    translit: Tafsīr khamsimiʼat āyah min al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: tdv
      at: mukatil-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-qadariyya-muqatil-ibn-sulayman
  name:
    ar: الرد على القدرية لمقاتل بن سليمان
    en: al-Radd ala al-Qadariyya li-Muqatil ibn Sulayman
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqsam-wa-l-lughat
  name:
    ar: الأقسام واللغات
    en: al-Aqsam wa-l-Lughat
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-wa-l-mutashabihat
  name:
    ar: الآيات والمتشابهات
    en: al-Ayat wa-l-Mutashabihat
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-l-mansukh-muqatil-ibn-sulayman
  name:
    ar: الناسخ والمنسوخ لمقاتل بن سليمان
    en: al-Nasikh wa-l-Mansukh li-Muqatil ibn Sulayman
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
  review:
    status: model-labelled
