- id: mirat-al-mafatih
  name:
    ar: مرعاة المفاتيح شرح مشكاة المصابيح
    en: Mir'at al-Mafatih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - مرعاة المفاتيح
  editions:
    - shamela: 8862
      publisher: الجامعة السلفية
      place: بنارس
      year: 1404/1984
  relations:
    commentary-on:
      - mishkat-al-masabih
  review:
    status: model-labelled
