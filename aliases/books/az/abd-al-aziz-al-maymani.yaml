- id: buhuth-wa-tahqiqat-abd-al-aziz-al-maymani
  name:
    ar: بحوث وتحقيقات عبد العزيز الميمني
    en: Buhuth wa-Tahqiqat Abd al-Aziz al-Maymani
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 19234
  review:
    status: model-labelled
