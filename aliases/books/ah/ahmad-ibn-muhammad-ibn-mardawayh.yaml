- id: juz-fihi-ahadith-ibn-hayyan
  name:
    ar: جزء فيه أحاديث ابن حيان
    en: Juz fihi Ahadith Ibn Hayyan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13105
      editor: بدر بن عبد الله البدر
      publisher: مكتبة الرشد
      place: الرياض
      year: 1414
  ids:
    openiti: 0498IbnMuhammadAbuBakrIsbahani.Juz
  sources:
    - work: shamela
      at: "13105"
      for:
        - author
  review:
    status: model-labelled
