- id: al-hayda
  name:
    ar: الحيدة والاعتذار في الرد على من قال بخلق القرآن
    en: al-Hayda wa al-I'tidhar
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الحيدة
      - الحيدة والاعتذار
  editions:
    - shamela: 7610
  review:
    status: model-labelled
