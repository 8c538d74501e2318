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
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0385IbnHasanSirafi.SharhAbyatSibawayhi
  review:
    status: model-labelled
