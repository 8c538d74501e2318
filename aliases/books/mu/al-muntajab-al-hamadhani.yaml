- id: al-kitab-al-farid-fi-irab-al-quran-al-majid
  name:
    ar: الكتاب الفريد في إعراب القرآن المجيد
    en: al-Kitab al-Farid fi I'rab al-Qur'an al-Majid
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - الفريد في إعراب القرآن المجيد
  editions:
    - shamela: 147312
      editor: محمد نظام الدين الفتيح
      publisher: دار الزمان
      place: المدينة المنورة
      year: 1427/2006
      volumes: 6
  sources:
    - work: kashf
      at: 2/1258
      for:
        - name
        - author
    - work: hadiyya
      at: 2/472
      for:
        - author
    - work: kahhala
      at: 13/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-farida
  name:
    ar: الدرة الفريدة في شرح القصيدة
    en: al-Durra al-Farida fi Sharh al-Qasida
    translit: al-Durrah al-farīdah fī sharḥ al-Qaṣīdah
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 2/472
      for:
        - name
        - author
    - work: kahhala
      at: 13/7
      for:
        - name
        - author
    - work: tdv
      at: muntecebuddin-el-hemedani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-mufassal-li-al-muntajab-al-hamadhani
  name:
    ar: شرح المفصل للمنتجب الهمذاني
    en: Sharh al-Mufassal li-l-Muntajab al-Hamadhani
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: hadiyya
      at: 2/472
      for:
        - name
        - author
    - work: kahhala
      at: 13/7
      for:
        - name
        - author
    - work: tdv
      at: muntecebuddin-el-hemedani
      for:
        - name
        - author
  review:
    status: model-labelled
