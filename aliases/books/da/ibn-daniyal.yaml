- id: tayf-al-khayal-li-ibn-daniyal
  name:
    ar: طيف الخيال لابن دانيال
    en: Tayf al-Khayal li-Ibn Daniyal
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
