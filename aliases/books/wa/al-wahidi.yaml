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
      editor: عصام بن عبد المحسن الحميدان
      publisher: دار الإصلاح
      place: الدمام
      year: 1412/1992
      canonical: true
      reason: A widely cited edition.
    - shamela: 11456
      editor: كمال بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.AsbabNuzul
  sources:
    - work: kashf
      at: 1/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
    - work: fihrist
      at: work_1599
      for:
        - name
        - author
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
      publisher: الجامعة الإسلامية
      year: 1430
      volumes: 25
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.TafsirBasit
  sources:
    - work: kahhala
      at: 7/26
      for:
        - author
  review:
    status: model-labelled

- id: al-wasit-al-wahidi
  name:
    ar: الوسيط في تفسير القرآن المجيد
    en: al-Wasit fi Tafsir al-Qur'an al-Majid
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
      place: بيروت
      year: 1415/1994
      volumes: 4
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.WasitFiTafsir
  sources:
    - work: openiti
      at: 0468IbnAhmadWahidiNaysaburi.WasitFiTafsir
      for:
        - author
    - work: shamela
      at: "21821"
      for:
        - name
        - author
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
      editor: صفوان عدنان داوودي
      publisher: دار القلم
      year: 1415
  ids:
    openiti: 0468IbnAhmadWahidiNaysaburi.WajizFiTafsir
  sources:
    - work: hadiyya
      at: 1/692
      for:
        - author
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
  sources:
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
    - work: kahhala
      at: 7/26
      for:
        - name
        - author
    - work: fihrist
      at: work_1644
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafy-al-tahrif
  name:
    ar: نفي التحريف عن القرآن الشريف
    en: Nafy al-Tahrif an al-Qur'an al-Sharif
    translit: Nafy al-taḥrīf ʻan al-Qurʼān al-sharīf
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
    - work: idah
      at: 2/673
      for:
        - author
    - work: kahhala
      at: 7/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahbir-fi-sharh-asma-allah-al-husna-li-al-wahidi
  name:
    ar: التحبير في شرح أسماء الله الحسنى للواحدي
    en: al-Tahbir fi Sharh Asma Allah al-Husna li-l-Wahidi
    translit: al-Taḥbīr fī sharḥ asmāʼ Allāh al-ḥusná lil-Wāḥidī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/355
      for:
        - author
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-fi-ilm-al-irab
  name:
    ar: الإغراب في علم الإعراب
    en: al-Ighrab fi Ilm al-I'rab
    translit: al-Ighrāb fī ʻilm al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/125
      for:
        - author
      says:
        name: الإعراب في علم الإعراب
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
  review:
    status: model-labelled
