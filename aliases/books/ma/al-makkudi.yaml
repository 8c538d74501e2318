- id: sharh-al-makkudi
  name:
    ar: شرح المكودي على الألفية
    en: Sharh al-Makkudi
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شرح المكودي
  editions:
    - shamela: 17719
      editor: عبد الحميد هنداوي
      publisher: المكتبة العصرية
      place: بيروت
      year: 1425/2005
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0807Makkudi.SharhCalaAlfiyya
  sources:
    - work: hadiyya
      at: 1/529
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-ajurrumiyya-li-al-makkudi
  name:
    ar: شرح الآجرومية للمكودي
    en: Sharh al-Ajurrumiyya li-l-Makkudi
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: tdv
      at: mekkudi
      for:
        - name
        - author
    - work: fihrist
      at: work_20500
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bast-wa-al-tarif
  name:
    ar: البسط والتعريف في علم التصريف
    en: al-Bast wa-l-Ta'rif fi Ilm al-Tasrif
    translit: al-Basṭ wa-al-taʻrīf fī ʻilm al-taṣrīf
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kahhala
      at: 5/156
      for:
        - author
      says:
        name: البسط والتعريف في التصريف
    - work: tdv
      at: mekkudi
      for:
        - name
        - author
  review:
    status: model-labelled
