- id: tabai-al-istibdad
  name:
    ar: طبائع الاستبداد ومصارع الاستعباد
    en: Taba'i al-Istibdad
    translit: Ṭabāʼiʻ al-istibdād wa-maṣāriʻ al-istiʻbād
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - طبائع الاستبداد
    english-title:
      - The Nature of Tyranny
    english-gloss:
      - The Nature of Despotism
      - The Characteristics of Despotism
  translations:
    - language: fr
      title: Du despotisme
    - language: ru
      title: Природа деспотизма и гибельность порабощения
  editions:
    - shamela: 36085
      publisher: المطبعة العصرية
      place: حلب
  ids:
    openiti: 1320IbnAhmadSayyidFuratiKawakibi.TabaicIstibdad
  sources:
    - work: idah
      at: 2/77
      for:
        - author
    - work: kahhala
      at: 5/115
      for:
        - author
    - work: zirikli
      at: الكواكبي
      for:
        - author
  review:
    status: model-labelled

- id: umm-al-qura-al-kawakibi
  name:
    ar: أم القرى
    en: Umm al-Qura
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 9680
      publisher: دار الرائد العربي
      place: بيروت
      year: 1402/1982
  ids:
    openiti: 1320IbnAhmadSayyidFuratiKawakibi.UmmQura
  sources:
    - work: kahhala
      at: 5/115
      for:
        - name
        - author
    - work: zirikli
      at: الكواكبي
      for:
        - name
        - author
  review:
    status: model-labelled
