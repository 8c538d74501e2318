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
      year: 1980 CE
      volumes: 2
  ids:
    openiti: 0637IbnMustawfi.TarikhIrbil
  sources:
    - work: kashf
      at: 2/1923
      for:
        - author
    - work: kahhala
      at: 8/170
      for:
        - name
        - author
    - work: zirikli
      at: ابن المستوفي الإربلي
      for:
        - name
        - author
  review:
    status: model-labelled
