- id: al-muhkam-ibn-sida
  name:
    ar: المحكم والمحيط الأعظم
    en: al-Muhkam wa-l-Muhit al-A'zam
    translit: al-Muḥkam wa-al-muḥīṭ al-aʻẓam
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - المحكم
  editions:
    - shamela: 9757
      editor: عبد الحميد هنداوي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0458IbnSidaMursi.MuhkamWaMuhit
  sources:
    - work: kashf
      at: 2/1616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/691
      for:
        - name
        - author
    - work: kahhala
      at: 7/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhassas
  name:
    ar: المخصص
    en: al-Mukhassas
    translit: al-Mukhaṣṣaṣ
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 3590
      editor: خليل إبراهيم جفال
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1417/1996
  ids:
    openiti: 0458IbnSidaMursi.Mukhassas
  sources:
    - work: kashf
      at: 2/1639
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adad-fi-al-lugha
  name:
    ar: العدد في اللغة
    en: al-Adad fi al-Lugha
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6983
      editor: عبد الله بن الحسين الناصر وعدنان بن محمد الظاهر
      year: 1413/1993
  ids:
    openiti: 0458IbnSidaMursi.CadadFiLugha
  sources:
    - work: openiti
      at: 0458IbnSidaMursi.CadadFiLugha
      for:
        - author
    - work: shamela
      at: "6983"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-mushkil-min-shir-al-mutanabbi
  name:
    ar: شرح المشكل من شعر المتنبي
    en: Sharh al-Mushkil min Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 775
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0458IbnSidaMursi.SharhMushkil
  sources:
    - work: hadiyya
      at: 1/691
      for:
        - author
  review:
    status: model-labelled

- id: al-aniq-fi-sharh-al-hamasa
  name:
    ar: الأنيق في شرح الحماسة
    en: al-Aniq fi Sharh al-Hamasa
    translit: al-Anīq fī sharḥ al-Ḥamāsah
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - diwan-al-hamasa
  sources:
    - work: hadiyya
      at: 1/691
      for:
        - name
        - author
    - work: kahhala
      at: 7/36
      for:
        - name
        - author
    - work: tdv
      at: ibn-side
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafi-fi-ilm-al-qawafi
  name:
    ar: الوافي في علم القوافي
    en: al-Wafi fi Ilm al-Qawafi
    translit: al-Wāfī fī ʻilm al-qawāfī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/691
      for:
        - name
        - author
    - work: kahhala
      at: 7/36
      for:
        - name
        - author
  review:
    status: model-labelled
