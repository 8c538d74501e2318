- id: maghazi-al-waqidi
  name:
    ar: مغازي الواقدي
    en: Maghazi al-Waqidi
    translit: Maghāzī al-Wāqidī
  genres:
    - sira
  prominence: 4
  aliases:
    short-title:
      - المغازي
    english-title:
      - "The Life of Muhammad: Al-Waqidi's Kitab al-Maghazi"
    english-gloss:
      - The Book of Campaigns
      - The Book of History and Campaigns
      - The Book of Expeditions
  translations:
    - language: de
      title: Muhammed in Medina
  editions:
    - shamela: 23680
      editor: مارسدن جونس
      publisher: مؤسسة الأعلمي للمطبوعات
  ids:
    openiti: 0207Waqidi.Maghazi
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - author
  review:
    status: model-labelled

- id: futuh-al-sham
  name:
    ar: فتوح الشام
    en: Futuh al-Sham
    translit: Futūḥ al-Shām
  attribution: spurious
  attribution_note: The printed text is a later epic narrative circulated under al-Waqidi's name.
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The Islamic Conquest of Syria
    english-gloss:
      - The Conquests of Syria
  editions:
    - shamela: 12045
      editor: عبد اللطيف عبد الرحمن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 2
  ids:
    openiti: 0207Waqidi.FutuhSham
  note: A later work that circulates under al-Waqidi's name.
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "111"
      for:
        - name
        - author
    - work: zirikli
      at: الواقدي
      for:
        - name
        - author
    - work: fihrist
      at: work_698
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ridda-al-waqidi
  name:
    ar: كتاب الردة
    en: Kitab al-Ridda
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12222
      editor: يحيى الجبوري
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0207Waqidi.Ridda
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-misr-wa-al-iskandariyya-li-al-waqidi
  name:
    ar: فتح مصر والإسكندرية للواقدي
    en: Fath Misr wa-l-Iskandariyya li-l-Waqidi
    translit: Fatḥ Miṣr wa-al-Iskandarīyah lil-Wāqidī
  attribution: spurious
  attribution_note: It is one of the later conquest narratives that bear his name.
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: الواقدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-ifriqiyya-li-al-waqidi
  name:
    ar: فتح إفريقية للواقدي
    en: Fath Ifriqiyya li-l-Waqidi
    translit: Fatḥ Ifrīqīyah lil-Wāqidī
  attribution: spurious
  attribution_note: It is one of the later conquest narratives that bear his name.
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: الواقدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-bahnasa-li-al-waqidi
  name:
    ar: فتح البهنسا للواقدي
    en: Fath al-Bahnasa li-l-Waqidi
    translit: Fatḥ al-Bahnasā lil-Wāqidī
  attribution: spurious
  attribution_note: It is one of the later conquest narratives that bear his name.
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_4939
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-fuqaha-li-al-waqidi
  name:
    ar: تاريخ الفقهاء للواقدي
    en: Tarikh al-Fuqaha li-l-Waqidi
    translit: Tārīkh al-fuqahāʼ lil-Wāqidī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
    - work: kahhala
      at: 11/95
      for:
        - name
        - author
    - work: tdv
      at: vakidi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-makka-li-al-waqidi
  name:
    ar: أخبار مكة للواقدي
    en: Akhbar Makka li-l-Waqidi
    translit: Akhbār Makkah lil-Wāqidī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azwaj-al-nabi-al-waqidi
  name:
    ar: أزواج النبي للواقدي
    en: Azwaj al-Nabi li-l-Waqidi
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirat-abi-bakr-al-waqidi
  name:
    ar: سيرة أبي بكر للواقدي
    en: Sirat Abi Bakr li-l-Waqidi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
  review:
    status: model-labelled
