- id: asma-khayl-al-arab-ibn-al-arabi
  name:
    ar: أسماء خيل العرب وفرسانها
    en: Asma Khayl al-Arab wa Fursaniha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 770
      editor: حاتم صالح الضامن
      publisher: دار البشائر
  ids:
    openiti: 0231IbnZiyadAcrabi.AsmaKhayl
  review:
    status: model-labelled
