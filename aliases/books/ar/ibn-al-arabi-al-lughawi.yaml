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

- id: maani-al-shir-ibn-al-arabi-al-lughawi
  name:
    ar: معاني الشعر لابن الأعرابي اللغوي
    en: Ma'ani al-Shi'r li-Ibn al-A'rabi al-Lughawi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 10/11
      for:
        - name
        - author
    - work: hadiyya
      at: 2/12
      for:
        - name
        - author
    - work: idah
      at: 2/506
      for:
        - name
        - author
  review:
    status: model-labelled
