- id: sharh-diwan-al-hamasa-al-marzuqi
  name:
    ar: شرح ديوان الحماسة
    en: Sharh Diwan al-Hamasa
    translit: Sharḥ Dīwān al-Ḥamāsah
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - شرح الحماسة
  editions:
    - shamela: 26536
      editor: غريد الشيخ
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  relations:
    commentary-on:
      - diwan-al-hamasa
  ids:
    openiti: 0421IbnMuhammadMarzuqi.SharhDiwanHamasa
  sources:
    - work: hadiyya
      at: 1/74
      for:
        - author
  review:
    status: model-labelled

- id: amali-al-marzuqi
  name:
    ar: أمالي المرزوقي
    en: Amali al-Marzuqi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 722
  ids:
    openiti: 0421IbnMuhammadMarzuqi.AmaliMarzuqi
  sources:
    - work: zirikli
      at: المرزوقي
      for:
        - author
    - work: openiti
      at: 0421IbnMuhammadMarzuqi.AmaliMarzuqi
      for:
        - author
  review:
    status: model-labelled

- id: al-azmina-wa-al-amkina
  name:
    ar: الأزمنة والأمكنة
    en: al-Azmina wa-l-Amkina
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 11469
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417
      volumes: 1
  ids:
    openiti: 0421IbnMuhammadMarzuqi.AzminaWaAmkina
  sources:
    - work: zirikli
      at: المرزوقي
      for:
        - name
        - author
    - work: openiti
      at: 0421IbnMuhammadMarzuqi.AzminaWaAmkina
      for:
        - author
    - work: shamela
      at: "11469"
      for:
        - name
        - author
  review:
    status: model-labelled
