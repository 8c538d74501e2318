- id: amali-abd-al-ghafir-al-farisi
  name:
    ar: أمالي عبد الغافر الفارسي
    en: Amali Abd al-Ghafir al-Farisi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26558
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  ids:
    openiti: 0529CabdGhafirFarisi.Amali
  sources:
    - work: shamela
      at: "26558"
      for:
        - author
  review:
    status: model-labelled

- id: majma-al-gharaib-wa-manba-al-raghaib
  name:
    ar: مجمع الغرائب ومنبع الرغائب
    en: Majma al-Ghara'ib wa-Manba al-Ragha'ib
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 30176
  sources:
    - work: hadiyya
      at: 1/587
      for:
        - author
  review:
    status: model-labelled

- id: al-siyaq-li-tarikh-naysabur
  name:
    ar: السياق لتاريخ نيسابور
    en: al-Siyaq li-Tarikh Naysabur
    translit: al-Siyāq li-Tārīkh Naysābūr
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 5/267
      for:
        - name
        - author
    - work: tdv
      at: abdulgafir-el-farisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufhim-li-sharh-gharib-muslim
  name:
    ar: المفهم لشرح غريب مسلم
    en: al-Mufhim li-Sharh Gharib Muslim
    translit: al-Mufhim li-sharḥ gharīb Muslim
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: hadiyya
      at: 1/587
      for:
        - name
        - author
    - work: tdv
      at: abdulgafir-el-farisi
      for:
        - name
        - author
  review:
    status: model-labelled
