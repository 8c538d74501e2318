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
      editor: بدر بن عبد الله البدر
      publisher: دار ابن حزم
      place: بيروت
      year: 1994 CE
  sources:
    - work: shamela
      at: "13111"
      for:
        - author
  review:
    status: model-labelled
