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
  relations:
    commentary-on:
      - al-tasrif-al-muluki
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

- id: al-fawaid-wa-al-qawaid
  name:
    ar: الفوائد والقواعد
    en: al-Fawa'id wa-l-Qawa'id
    translit: al-Fawāʼid wa-al-qawāʻid
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/781
      for:
        - name
        - author
    - work: idah
      at: 2/211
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
