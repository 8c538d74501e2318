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
  ids:
    openiti: 0334IbnSacidQushayri.TarikhRaqqa
  review:
    status: model-labelled
