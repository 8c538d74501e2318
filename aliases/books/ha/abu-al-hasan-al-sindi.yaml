- id: hashiyat-al-sindi-ala-ibn-majah
  name:
    ar: حاشية السندي على سنن ابن ماجه
    en: Hashiyat al-Sindi ala Sunan Ibn Majah
    translit: Ḥāshiyat al-Sindī ʻalá Sunan Ibn Mājah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - كفاية الحاجة في شرح سنن ابن ماجه
  editions:
    - shamela: 9810
      publisher: دار الجيل
  relations:
    gloss-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: hashiyat-al-sindi-ala-al-nasai
  name:
    ar: حاشية السندي على سنن النسائي
    en: Hashiyat al-Sindi ala Sunan al-Nasa'i
    translit: Ḥāshiyat al-Sindī ʻalá Sunan al-Nasāʼī
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 522
  relations:
    gloss-on:
      - sunan-al-nasai
  ids:
    openiti: 1138IbnCabdHadiNurDinSindi.HashiyaCalaNasai
  review:
    status: model-labelled

- id: hashiyat-al-sindi-ala-sunan-al-tirmidhi
  name:
    ar: حاشية السندي على سنن الترمذي
    en: Hashiyat al-Sindi ala Sunan al-Tirmidhi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1337
  relations:
    gloss-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: fath-al-wadud
  name:
    ar: فتح الودود في شرح سنن أبي داود
    en: Fath al-Wadud
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 20591
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 1138IbnCabdHadiNurDinSindi.FathWadud
  review:
    status: model-labelled
