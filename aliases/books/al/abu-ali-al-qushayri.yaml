- id: tarikh-al-raqqa
  name:
    ar: تاريخ الرقة
    en: Tarikh al-Raqqa
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 26383
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1419/1998
  ids:
    openiti: 0334IbnSacidQushayri.TarikhRaqqa
  sources:
    - work: kashf
      at: 1/295
      for:
        - name
        - author
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 10/31
      for:
        - name
        - author
  review:
    status: model-labelled
