- id: nawadir-abi-mishal
  name:
    ar: نوادر أبي مسحل
    en: Nawadir Abi Mishal
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 5376
  ids:
    openiti: 0230AbuMushal.Nawadir
  sources:
    - work: idah
      at: 2/346
      for:
        - author
    - work: hadiyya
      at: 1/637
      for:
        - author
    - work: kahhala
      at: 6/218
      for:
        - author
  review:
    status: model-labelled
