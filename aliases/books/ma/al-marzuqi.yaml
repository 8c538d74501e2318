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

- id: al-qawl-fi-alfaz-al-shumul-wa-al-umum
  name:
    ar: القول في ألفاظ الشمول والعموم
    en: al-Qawl fi Alfaz al-Shumul wa-l-Umum
    translit: al-Qawl fī alfāẓ al-shumūl wa-al-ʻumūm
  genres:
    - philology
  prominence: 2
  sources:
    - work: zirikli
      at: المرزوقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-mufaddaliyyat-li-al-marzuqi
  name:
    ar: شرح المفضليات للمرزوقي
    en: Sharh al-Mufaddaliyyat li-l-Marzuqi
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - al-mufaddaliyyat
  sources:
    - work: hadiyya
      at: 1/74
      for:
        - name
        - author
    - work: kahhala
      at: 2/91
      for:
        - name
        - author
    - work: zirikli
      at: المرزوقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-fasih-li-al-marzuqi
  name:
    ar: شرح الفصيح للمرزوقي
    en: Sharh al-Fasih li-l-Marzuqi
  genres:
    - philology
  prominence: 2
  relations:
    commentary-on:
      - fasih-thalab
  sources:
    - work: hadiyya
      at: 1/74
      for:
        - name
        - author
    - work: kahhala
      at: 2/91
      for:
        - name
        - author
    - work: tdv
      at: ebu-ali-el-merzuki
      for:
        - name
        - author
  review:
    status: model-labelled
