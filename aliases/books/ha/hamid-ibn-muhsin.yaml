- id: fath-allah-al-hamid-al-majid
  name:
    ar: فتح الله الحميد المجيد في شرح كتاب التوحيد
    en: Fath Allah al-Hamid al-Majid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11326
      editor: بكر بن عبد الله أبو زيد
      publisher: دار المؤيد
      year: 1417/1996
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
