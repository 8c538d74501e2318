- id: al-radd-ala-ahl-al-qadar-muhammad-ibn-al-husayn-ibn-abi-al-khattab
  name:
    ar: الرد على أهل القدر لمحمد بن الحسين بن أبي الخطاب
    en: al-Radd ala Ahl al-Qadar li-Muhammad ibn al-Husayn ibn Abi al-Khattab
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
    - work: idah
      at: 1/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marifa-wa-l-bada
  name:
    ar: المعرفة والبداء
    en: al-Ma'rifa wa-l-Bada
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
  review:
    status: model-labelled
