- id: juz-yala-ibn-abbad
  name:
    ar: جزء يعلى بن عباد
    en: Juz Ya'la ibn Abbad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9413
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  ids:
    openiti: 0230YaclaIbnCibad.Juz
  review:
    status: model-labelled
