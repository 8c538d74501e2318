- id: sharh-al-tarif-bi-daruri-al-tasrif
  name:
    ar: شرح التعريف بضروري التصريف
    en: Sharh al-Ta'rif bi-Daruri al-Tasrif
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 18277
      publisher: دار الفكر
      year: 1422/2002
  relations:
    commentary-on:
      - daruri-al-tasrif
  ids:
    openiti: 0681IbnIyyazNahwi.SharhTacrif
  sources:
    - work: hadiyya
      at: 1/313
      for:
        - author
  review:
    status: model-labelled

- id: al-mutaraha-li-ibn-iyaz-al-nahwi
  name:
    ar: المطارحة لابن إياز النحوي
    en: al-Mutaraha li-Ibn Iyaz al-Nahwi
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - قواعد المطارحة
  sources:
    - work: kashf
      at: 2/1714
      for:
        - name
        - author
    - work: hadiyya
      at: 1/313
      for:
        - name
        - author
    - work: kahhala
      at: 3/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahsul-fi-sharh-al-fusul
  name:
    ar: المحصول في شرح الفصول
    en: al-Mahsul fi Sharh al-Fusul
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-fusul-al-khamsun
  sources:
    - work: kahhala
      at: 3/316
      for:
        - name
        - author
    - work: hadiyya
      at: 1/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isaf-fi-al-khilaf
  name:
    ar: الإسعاف في الخلاف
    en: al-Is'af fi al-Khilaf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 3/316
      for:
        - name
        - author
    - work: kashf
      at: 1/85
      for:
        - name
        - author
  review:
    status: model-labelled
