- id: sharh-maqamat-al-hariri
  name:
    ar: شرح مقامات الحريري
    en: Sharh Maqamat al-Hariri
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 760
  relations:
    commentary-on:
      - maqamat-al-hariri
  ids:
    openiti: 0619AbuCabbasSharishi.SharhMaqamatHariri
  sources:
    - work: kahhala
      at: 1/304
      for:
        - author
    - work: fihrist
      at: work_21223
      for:
        - author
  review:
    status: model-labelled
