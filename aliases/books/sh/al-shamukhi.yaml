- id: ahadith-al-shamukhi
  name:
    ar: أحاديث الشاموخي
    en: Ahadith al-Shamukhi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8272
  ids:
    openiti: 0443IbnCaliShamukhi.Ahadith
  review:
    status: model-labelled
