- id: hadith-al-uthmani
  name:
    ar: حديث العثماني
    en: Hadith al-Uthmani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9450
  ids:
    openiti: 0572CuthmaniDibaji.Hadith
  review:
    status: model-labelled
