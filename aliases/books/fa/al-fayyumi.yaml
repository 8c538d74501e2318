- id: al-misbah-al-munir
  name:
    ar: المصباح المنير في غريب الشرح الكبير
    en: al-Misbah al-Munir
    translit: al-Miṣbāḥ al-munīr fī gharīb al-Sharḥ al-kabīr
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المصباح المنير
    english-gloss:
      - The Illuminating Lamp
  editions:
    - shamela: 12145
      publisher: المكتبة العلمية
      place: بيروت
      volumes: 1
  relations:
    study-of:
      - fath-al-aziz
  ids:
    openiti: 0770IbnMuhammadFayyumiHamawi.MisbahMunir
  sources:
    - work: kashf
      at: 2/1710
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/132
      for:
        - name
        - author
    - work: zirikli
      at: الفيومي
      for:
        - author
    - work: fihrist
      at: work_503
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-juman
  name:
    ar: نثر الجمان في تراجم الأعيان
    en: Nathr al-Juman fi Tarajim al-A'yan
    translit: Nathr al-jumān fī tarājim al-aʻyān
  genres:
    - biography
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 7/223
      for:
        - name
        - author
    - work: zirikli
      at: الفيومي
      for:
        - name
        - author
    - work: tdv
      at: feyyumi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
