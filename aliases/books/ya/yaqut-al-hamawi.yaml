- id: mujam-al-buldan
  name:
    ar: معجم البلدان
    en: Mu'jam al-Buldan
    translit: Muʻjam al-buldān
  genres:
    - geography
  prominence: 4
  aliases:
    english-gloss:
      - Dictionary of Countries
      - Yaqut's Geographical Dictionary
      - Dictionary of Lands
  translations:
    - language: de
      title: Jacut's geographisches Wörterbuch
    - language: fr
      title: Dictionnaire géographique, historique et littéraire de la Perse
  editions:
    - shamela: 23735
      publisher: دار صادر
      place: بيروت
      year: 1995 CE
      volumes: 7
    - editor: Ferdinand Wüstenfeld
      publisher: Brockhaus
      place: Leipzig
      year: 1866-1873 CE
      volumes: 6
  sources:
    - work: kashf
      at: 2/1733
      for:
        - name
        - author
    - work: kahhala
      at: 13/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-udaba
  name:
    ar: معجم الأدباء
    en: Mu'jam al-Udaba
    translit: Muʻjam al-udabāʼ
  genres:
    - biography
    - literature
  prominence: 4
  aliases:
    short-title:
      - إرشاد الأريب
    full-title:
      - إرشاد الأريب إلى معرفة الأديب
    english-gloss:
      - Dictionary of Learned Men
      - Dictionary of Writers
      - Dictionary of Men of Letters
  editions:
    - shamela: 9788
      editor: إحسان عباس
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1414/1993
      volumes: 7
    - editor: D. S. Margoliouth
      volumes: 7
  ids:
    openiti: 0626YaqutHamawi.MucjamUdaba
  sources:
    - work: kashf
      at: 2/1733
      for:
        - name
        - author
    - work: kahhala
      at: 13/178
      for:
        - author
  review:
    status: model-labelled

- id: al-khazal-wa-al-daal
  name:
    ar: الخزل والدأل بين الدور والدارات والديرة
    en: al-Khazal wa-l-Da'al
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 5379
  ids:
    openiti: 0626YaqutHamawi.Khazal
  sources:
    - work: openiti
      at: 0626YaqutHamawi.Khazal
      for:
        - author
    - work: shamela
      at: "5379"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabda-wa-al-maal
  name:
    ar: المبدأ والمآل في التاريخ
    en: al-Mabda wa-l-Ma'al fi al-Tarikh
    translit: al-Mabdaʼ wa-al-maʼāl fī al-tārīkh
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1580
      for:
        - author
      says:
        name: المبدأ والمآل
    - work: hadiyya
      at: 2/513
      for:
        - name
        - author
    - work: tdv
      at: yakut-el-hamevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mushtarik-wadan-wa-al-mukhtalif-suqan
  name:
    ar: المشترك وضعا والمختلف صقعا
    en: al-Mushtarik Wad'an wa-l-Mukhtalif Suq'an
    translit: al-Mushtarik waḍʻan wa-al-mukhtalif ṣuqʻan
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - المشترك وضعا والمفترق صقعا
  ids:
    openiti: 0626YaqutHamawi.Mushtarik
  sources:
    - work: kashf
      at: 2/1691
      for:
        - name
        - author
    - work: hadiyya
      at: 2/513
      for:
        - name
        - author
    - work: kahhala
      at: 13/178
      for:
        - name
        - author
    - work: openiti
      at: 0626YaqutHamawi.Mushtarik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtadab-min-kitab-jamharat-al-nasab
  name:
    ar: المقتضب من كتاب جمهرة النسب
    en: al-Muqtadab min Kitab Jamharat al-Nasab
  genres:
    - genealogy
  prominence: 1
  relations:
    abridgement-of:
      - jamharat-al-nasab
  sources:
    - work: kahhala
      at: 13/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmu-kalam-abi-ali-al-farisi
  name:
    ar: مجموع كلام أبي علي الفارسي
    en: Majmu Kalam Abi Ali al-Farisi
  role: compiler
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/513
      for:
        - name
        - author
  review:
    status: model-labelled
