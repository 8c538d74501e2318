- id: hadith-naddara-allah
  name:
    ar: حديث نضر الله امرأ
    en: Hadith Naddara Allah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13111
  review:
    status: model-labelled
