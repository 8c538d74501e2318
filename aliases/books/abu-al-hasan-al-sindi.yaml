- id: hashiyat-al-sindi-ala-ibn-majah
  name:
    ar: حاشية السندي على سنن ابن ماجه
    en: Hashiyat al-Sindi ala Sunan Ibn Majah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - كفاية الحاجة في شرح سنن ابن ماجه
  editions:
    - shamela: 9810
  relations:
    gloss-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: hashiyat-al-sindi-ala-al-nasai
  name:
    ar: حاشية السندي على سنن النسائي
    en: Hashiyat al-Sindi ala Sunan al-Nasa'i
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 522
  relations:
    gloss-on:
      - sunan-al-nasai
  review:
    status: model-labelled
