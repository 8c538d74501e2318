- id: maalim-al-sunan
  name:
    ar: معالم السنن
    en: Ma'alim al-Sunan
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - معالم السنن شرح سنن أبي داود
  editions:
    - shamela: 1442
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: alam-al-hadith
  name:
    ar: أعلام الحديث
    en: A'lam al-Hadith
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - أعلام الحديث في شرح صحيح البخاري
    popular-name:
      - أعلام السنن
  editions:
    - shamela: 16946
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: gharib-al-hadith-al-khattabi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 12042
  review:
    status: model-labelled

- id: bayan-ijaz-al-quran
  name:
    ar: بيان إعجاز القرآن
    en: Bayan I'jaz al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13900
  review:
    status: model-labelled

- id: shan-al-dua
  name:
    ar: شأن الدعاء
    en: Sha'n al-Du'a
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 95700
  review:
    status: model-labelled

- id: al-uzla-al-khattabi
  name:
    ar: العزلة
    en: al-Uzla
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 13042
  review:
    status: model-labelled
