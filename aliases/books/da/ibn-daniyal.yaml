- id: tayf-al-khayal-li-ibn-daniyal
  name:
    ar: طيف الخيال لابن دانيال
    en: Tayf al-Khayal li-Ibn Daniyal
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1119
      for:
        - author
    - work: hadiyya
      at: 2/141
      for:
        - author
    - work: kahhala
      at: 9/295
      for:
        - author
  review:
    status: model-labelled
