- id: maarif-al-sunan
  name:
    ar: معارف السنن شرح سنن الترمذي
    en: Ma'arif al-Sunan
    translit: Maʻārif al-sunan sharḥ Sunan al-Tirmidhī
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - معارف السنن
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled
