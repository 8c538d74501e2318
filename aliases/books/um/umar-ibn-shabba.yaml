- id: tarikh-al-madina-ibn-shabba
  name:
    ar: تاريخ المدينة
    en: Tarikh al-Madina
    translit: Tārīkh al-Madīnah
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - أخبار المدينة
      - تاريخ المدينة المنورة
  editions:
    - shamela: 13086
      editor: فهيم محمد شلتوت
      year: 1399
  ids:
    openiti: 0262CumarIbnShabba.TarikhMadina
  sources:
    - work: hadiyya
      at: 1/780
      for:
        - author
    - work: zirikli
      at: ابن شبة
      for:
        - author
  review:
    status: model-labelled

- id: al-istiana-bi-al-shir-wa-ma-jaa
  name:
    ar: الاستعانة بالشعر وما جاء في اللغات
    en: al-Isti'ana bi-l-Shi'r wa-ma Ja'a fi al-Lughat
    translit: al-Istiʻānah bi-al-shiʻr wa-mā jāʼa fī al-lughāt
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/780
      for:
        - name
        - author
    - work: kahhala
      at: 7/286
      for:
        - author
      says:
        name: الاستعانة بالشعر وما جاء من اللغات
  review:
    status: model-labelled

- id: fadail-al-basra
  name:
    ar: فضائل البصرة
    en: Fada'il al-Basra
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/780
      for:
        - name
        - author
    - work: kashf
      at: 2/1274
      for:
        - name
        - author
  review:
    status: model-labelled
