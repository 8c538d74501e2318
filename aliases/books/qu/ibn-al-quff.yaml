- id: al-umda-fi-sinaat-al-jiraha
  name:
    ar: العمدة في صناعة الجراحة
    en: al-Umda fi Sina'at al-Jiraha
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
