- id: al-kashif-an-haqaiq-al-sunan
  name:
    ar: الكاشف عن حقائق السنن
    en: al-Kashif an Haqa'iq al-Sunan
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    popular-name:
      - شرح الطيبي على المشكاة
      - شرح المشكاة
  editions:
    - shamela: 122257
  relations:
    commentary-on:
      - mishkat-al-masabih
  review:
    status: model-labelled

- id: futuh-al-ghayb-al-tibi
  name:
    ar: فتوح الغيب في الكشف عن قناع الريب
    en: Futuh al-Ghayb fi al-Kashf an Qina al-Rayb
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - حاشية الطيبي على الكشاف
  editions:
    - shamela: 20891
  relations:
    gloss-on:
      - al-kashshaf
  review:
    status: model-labelled
