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
  review:
    status: model-labelled
