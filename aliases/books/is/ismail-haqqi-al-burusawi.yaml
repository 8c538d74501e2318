- id: ruh-al-bayan
  name:
    ar: روح البيان
    en: Ruh al-Bayan
    translit: Rūḥ al-bayān
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    full-title:
      - روح البيان في تفسير القرآن
    popular-name:
      - تفسير روح البيان
      - تفسير حقي
    english-gloss:
      - The Spirit of Elucidation
      - The Spirit of Explanation
  translations:
    - language: ur
      title: فیوض الرحمن
  editions:
    - shamela: 23612
      publisher: دار الفكر
      place: بيروت
  ids:
    openiti: 1127IsmacilHaqqiBurusawi.RuhBayan
  sources:
    - work: idah
      at: 1/585
      for:
        - name
        - author
    - work: hadiyya
      at: 1/219
      for:
        - name
        - author
    - work: kahhala
      at: 2/266
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-burusawi
  name:
    ar: ديوان البروسوي
    en: Diwan al-Burusawi
    translit: Dīwān al-Burūsawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ismail-hakki-bursevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-khitab-li-al-burusawi
  name:
    ar: كتاب الخطاب للبروسوي
    en: Kitab al-Khitab li-l-Burusawi
    translit: Kitāb al-Khiṭāb lil-Burūsawī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
    - work: idah
      at: 2/292
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-haqq-al-sarih-wa-l-kashf-al-sahih
  name:
    ar: الحق الصريح والكشف الصحيح
    en: al-Haqq al-Sarih wa-l-Kashf al-Sahih
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/219
      for:
        - name
        - author
    - work: idah
      at: 1/409
      for:
        - name
        - author
  review:
    status: model-labelled
