- id: mawsuat-al-yahud
  name:
    ar: موسوعة اليهود واليهودية والصهيونية
    en: Mawsu'at al-Yahud wa-l-Yahudiyya wa-l-Sahyuniyya
  genres:
    - sects
    - history
  prominence: 2
  editions:
    - shamela: 2074
  review:
    status: model-labelled
