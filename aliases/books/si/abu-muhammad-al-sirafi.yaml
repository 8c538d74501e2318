- id: sharh-abyat-sibawayh
  name:
    ar: شرح أبيات سيبويه
    en: Sharh Abyat Sibawayh
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 37487
      editor: محمد علي الريح هاشم
      publisher: مكتبة الكليات الأزهرية
      year: 1394/1974
      volumes: 2
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0385IbnHasanSirafi.SharhAbyatSibawayhi
  sources:
    - work: openiti
      at: 0385IbnHasanSirafi.SharhAbyatSibawayhi
      for:
        - author
    - work: shamela
      at: "37487"
      for:
        - name
        - author
  review:
    status: model-labelled
