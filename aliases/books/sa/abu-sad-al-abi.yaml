- id: nathr-al-durr
  name:
    ar: نثر الدر في المحاضرات
    en: Nathr al-Durr
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - نثر الدر
  editions:
    - shamela: 7853
      editor: خالد عبد الغني محفوط
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
  ids:
    openiti: 0421AbuSacdAbi.NathrDurr
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - author
    - work: kahhala
      at: 13/12
      for:
        - author
  review:
    status: model-labelled

- id: nuzhat-al-adib-li-abi-sad-al-abi
  name:
    ar: نزهة الأديب لأبي سعد الآبي
    en: Nuzhat al-Adib li-Abi Sa'd al-Abi
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1939
      for:
        - name
        - author
    - work: hadiyya
      at: 2/473
      for:
        - author
    - work: kahhala
      at: 13/12
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-rayy-li-abi-sad-al-abi
  name:
    ar: تاريخ الري لأبي سعد الآبي
    en: Tarikh al-Rayy li-Abi Sa'd al-Abi
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/295
      for:
        - name
        - author
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
    - work: kahhala
      at: 13/12
      for:
        - name
        - author
  review:
    status: model-labelled
