- id: mawsuat-al-yahud
  name:
    ar: موسوعة اليهود واليهودية والصهيونية
    en: Mawsu'at al-Yahud wa al-Yahudiyya wa al-Sahyuniyya
  genres:
    - sects
    - history
  prominence: 2
  editions:
    - shamela: 2074
  review:
    status: model-labelled
