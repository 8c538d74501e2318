- id: sharh-al-tasrif
  name:
    ar: شرح التصريف
    en: Sharh al-Tasrif
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 124334
      editor: إبراهيم بن سليمان البعيمي
      publisher: مكتبة الرشد
      year: 1419/1999
  ids:
    openiti: 0442AbuQasimThamanini.SharhTasrif
  sources:
    - work: hadiyya
      at: 1/781
      for:
        - name
        - author
    - work: kahhala
      at: 7/279
      for:
        - name
        - author
  review:
    status: model-labelled
