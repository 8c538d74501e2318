- id: minhat-al-qarib-al-mujib
  name:
    ar: منحة القريب المجيب في الرد على عباد الصليب
    en: Minhat al-Qarib al-Mujib
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 10895
  ids:
    openiti: 1244IbnHamadAlMucammar.MinhatQaribMujib
  sources:
    - work: kahhala
      at: 5/245
      for:
        - author
  review:
    status: model-labelled
