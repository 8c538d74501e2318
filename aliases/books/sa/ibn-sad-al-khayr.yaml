- id: al-qurt-ala-al-kamil
  name:
    ar: القرط على الكامل
    en: al-Qurt ala al-Kamil
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 670
  relations:
    gloss-on:
      - al-kamil-al-mubarrad
  ids:
    openiti: 0571IbnIbrahimIbnSacdKhayrAnsari.QurtCalaKamil
  sources:
    - work: hadiyya
      at: 1/700
      for:
        - author
  review:
    status: model-labelled
