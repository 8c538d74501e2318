- id: al-gharibayn
  name:
    ar: الغريبين في القرآن والحديث
    en: al-Gharibayn
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - الغريبين
  editions:
    - shamela: 16782
  ids:
    openiti: 0401AbuCubaydHarawi.Gharibayn
  sources:
    - work: kashf
      at: 2/1209
      for:
        - author
  review:
    status: model-labelled
