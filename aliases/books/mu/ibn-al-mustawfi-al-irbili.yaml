- id: tarikh-irbil
  name:
    ar: تاريخ إربل
    en: Tarikh Irbil
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - نباهة البلد الخامل بمن ورده من الأماثل
  editions:
    - shamela: 11746
      editor: سامي بن سيد خماس الصقار
      publisher: وزارة الثقافة والإعلام
  ids:
    openiti: 0637IbnMustawfi.TarikhIrbil
  review:
    status: model-labelled
