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
  ids:
    openiti: 0498IbnMuhammadAbuBakrIsbahani.Juz
  review:
    status: model-labelled
