- id: asma-khayl-al-arab-ibn-al-arabi
  name:
    ar: أسماء خيل العرب وفرسانها
    en: Asma Khayl al-Arab wa-Fursaniha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 770
      editor: حاتم صالح الضامن
      publisher: دار البشائر
      place: دمشق
      year: 1430/2009
  ids:
    openiti: 0231IbnZiyadAcrabi.AsmaKhayl
  sources:
    - work: idah
      at: 2/293
      for:
        - author
    - work: hadiyya
      at: 2/12
      for:
        - author
  review:
    status: model-labelled
