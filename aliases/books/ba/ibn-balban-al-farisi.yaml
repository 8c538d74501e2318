- id: tuhfat-al-sadiq-fi-fadail-abi-bakr-al-siddiq
  name:
    ar: تحفة الصديق في فضائل أبي بكر الصديق
    en: Tuhfat al-Sadiq fi Fada'il Abi Bakr al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6603
      publisher: مكتبة دار التراث
      place: المدينة المنورة
  ids:
    openiti: 0739CalaDinIbnBalban.TuhfatSadiq
  sources:
    - work: kahhala
      at: 7/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-ilmam-fi-ahadith-al-ahkam
  name:
    ar: تلخيص الإلمام في أحاديث الأحكام
    en: Talkhis al-Ilmam fi Ahadith al-Ahkam
    translit: Talkhīṣ al-Ilmām fī aḥādīth al-aḥkām
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - al-ilmam-bi-ahadith-al-ahkam
  sources:
    - work: hadiyya
      at: 1/718
      for:
        - name
        - author
    - work: kahhala
      at: 7/48
      for:
        - name
        - author
    - work: tdv
      at: ibn-balaban
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-khatir-ala-zallat-al-qari-wa-l-dhakir
  name:
    ar: تنبيه الخاطر على زلة القارئ والذاكر
    en: Tanbih al-Khatir ala Zallat al-Qari wa-l-Dhakir
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/718
      for:
        - name
        - author
    - work: kashf
      at: 1/486
      for:
        - name
        - author
  review:
    status: model-labelled
