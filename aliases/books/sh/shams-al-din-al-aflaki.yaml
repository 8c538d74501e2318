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
  sources:
    - work: kashf
      at: 2/1843
      for:
        - name
        - author
    - work: hadiyya
      at: 1/109
      for:
        - name
        - author
  review:
    status: model-labelled
