- id: badai-al-zuhur
  name:
    ar: بدائع الزهور في وقائع الدهور
    en: Bada'i al-Zuhur
    translit: Badāʼiʻ al-zuhūr fī waqāʼiʻ al-duhūr
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - بدائع الزهور
    popular-name:
      - تاريخ ابن إياس
    english-title:
      - An Account of the Ottoman Conquest of Egypt
    english-gloss:
      - The Choicest Blooms concerning the Incidence of Dooms
      - Marvellous Flowers in the Events of the Ages
  translations:
    - language: fr
      title: Journal d'un bourgeois du Caire
  editions:
    - shamela: 30059
      editor: محمد مصطفى
  ids:
    openiti: 0930IbnIyas.BadaicZuhur
  sources:
    - work: kashf
      at: 1/229
      for:
        - name
        - author
    - work: hadiyya
      at: 2/231
      for:
        - author
    - work: kahhala
      at: 8/236
      for:
        - author
    - work: fihrist
      at: work_160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-min-badai-al-zuhur
  name:
    ar: المختار من بدائع الزهور في وقائع الدهور
    en: al-Mukhtar min Bada'i al-Zuhur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30060
      publisher: مكتبة مدبولي
  relations:
    part-of:
      - badai-al-zuhur
  note: A modern publication of extracts from the author's larger work.
  review:
    status: model-labelled

- id: jawahir-al-suluk
  name:
    ar: جواهر السلوك في أمر الخلفاء والملوك
    en: Jawahir al-Suluk
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30068
  sources:
    - work: kahhala
      at: 8/236
      for:
        - author
    - work: fihrist
      at: work_817
      for:
        - author
  review:
    status: model-labelled

- id: safahat-lam-tunshar-min-badai-al-zuhur
  name:
    ar: صفحات لم تنشر من بدائع الزهور في وقائع الدهور
    en: Safahat lam Tunshar min Bada'i al-Zuhur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30070
  relations:
    part-of:
      - badai-al-zuhur
  review:
    status: model-labelled

- id: uqud-al-juman-fi-waqai-al-azman
  name:
    ar: عقود الجمان في وقائع الأزمان
    en: Uqud al-Juman fi Waqa'i al-Azman
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30069
  sources:
    - work: idah
      at: 2/112
      for:
        - author
    - work: hadiyya
      at: 2/231
      for:
        - author
    - work: kahhala
      at: 8/236
      for:
        - author
  review:
    status: model-labelled

- id: nuzhat-al-umam
  name:
    ar: نزهة الأمم في العجائب والحكم
    en: Nuzhat al-Umam
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30074
  sources:
    - work: hadiyya
      at: 2/231
      for:
        - name
        - author
    - work: kahhala
      at: 8/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashq-al-azhar
  name:
    ar: نشق الأزهار في عجائب الأقطار
    en: Nashq al-Azhar fi Aja'ib al-Aqtar
    translit: Nashq al-azhār fī ʻajāʼib al-aqṭār
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1953
      for:
        - name
        - author
    - work: hadiyya
      at: 2/231
      for:
        - name
        - author
    - work: kahhala
      at: 8/236
      for:
        - name
        - author
    - work: tdv
      at: ibn-iyas
      for:
        - name
        - author
    - work: fihrist
      at: work_6539
      for:
        - name
        - author
  review:
    status: model-labelled
