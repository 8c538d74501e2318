- id: tarajim-al-ayan
  name:
    ar: تراجم الأعيان من أبناء الزمان
    en: Tarajim al-A'yan min Abna al-Zaman
    translit: Tarājim al-aʻyān min abnāʼ al-zamān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: idah
      at: 1/279
      for:
        - name
        - author
    - work: kahhala
      at: 3/289
      for:
        - name
        - author
    - work: tdv
      at: burini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-faid
  name:
    ar: البحر الفائض في شرح ديوان ابن الفارض
    en: al-Bahr al-Fa'id fi Sharh Diwan Ibn al-Farid
    translit: al-Baḥr al-fāʼiḍ fī sharḥ Dīwān Ibn al-Fāriḍ
  genres:
    - poetry
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - diwan-ibn-al-farid
  sources:
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: kahhala
      at: 3/289
      for:
        - name
        - author
    - work: tdv
      at: burini
      for:
        - name
        - author
  review:
    status: model-labelled
