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
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0230YaclaIbnCibad.Juz
  sources:
    - work: shamela
      at: "9413"
      for:
        - name
        - author
  review:
    status: model-labelled
