- id: mashyakhat-daniyal
  name:
    ar: مشيخة دانيال
    en: Mashyakhat Daniyal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21681
  review:
    status: model-labelled
