- id: manaqib-al-arifin
  name:
    ar: مناقب العارفين
    en: Manaqib al-Arifin
  language: fa
  genres:
    - biography
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Feats of the Knowers of God
  translations:
    - language: tr
      title: Âriflerin Menkıbeleri
  review:
    status: model-labelled
