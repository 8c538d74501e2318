- id: gharaib-al-maktubji
  name:
    ar: غرائب المكتوبجي
    en: Ghara'ib al-Maktubji
    translit: Gharāʼib al-maktūbjī
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1344SalimSarkis.GharaibMaktubji
  sources:
    - work: kahhala
      at: 4/248
      for:
        - name
        - author
    - work: openiti
      at: 1344SalimSarkis.GharaibMaktubji
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nada-al-ratib
  name:
    ar: الندى الرطيب في الغزل والنسيب
    en: al-Nada al-Ratib fi al-Ghazal wa-l-Nasib
    translit: al-Nadá al-raṭīb fī al-ghazal wa-al-nasīb
  genres:
    - poetry
  prominence: 1
  sources:
    - work: idah
      at: 2/633
      for:
        - name
        - author
    - work: kahhala
      at: 4/248
      for:
        - name
        - author
  review:
    status: model-labelled
