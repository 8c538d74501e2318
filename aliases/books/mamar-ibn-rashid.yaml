- id: jami-mamar
  name:
    ar: جامع معمر بن راشد
    en: Jami Ma'mar ibn Rashid
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - جامع معمر
  editions:
    - shamela: 5610
  review:
    status: model-labelled
