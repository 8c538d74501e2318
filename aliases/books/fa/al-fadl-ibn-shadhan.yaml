- id: al-idah-al-fadl-ibn-shadhan
  name:
    ar: الإيضاح
    en: al-Idah
  attribution: disputed
  attribution_note: Some modern scholars question the ascription.
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
