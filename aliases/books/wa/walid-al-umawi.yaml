- id: mujam-ashab-shaykh-al-islam-ibn-taymiyya
  name:
    ar: معجم أصحاب شيخ الإسلام ابن تيمية
    en: Mu'jam Ashab Shaykh al-Islam Ibn Taymiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 21524
  review:
    status: model-labelled
