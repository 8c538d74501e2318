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

- id: al-nizam-fi-sharh-shir-al-mutanabbi-wa-abi-tammam
  name:
    ar: النظام في شرح شعر المتنبي وأبي تمام
    en: al-Nizam fi Sharh Shi'r al-Mutanabbi wa-Abi Tammam
    translit: al-Niẓām fī sharḥ shiʻr al-Mutanabbī wa-Abī Tammām
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - diwan-al-mutanabbi
      - diwan-abi-tammam
  sources:
    - work: kashf
      at: 2/1960
      for:
        - author
    - work: hadiyya
      at: 2/3
      for:
        - author
      says:
        name: النظام في شرح ديوان المتنبي وأبى تمام
    - work: zirikli
      at: ابن المستوفي الإربلي
      for:
        - name
        - author
  review:
    status: model-labelled
