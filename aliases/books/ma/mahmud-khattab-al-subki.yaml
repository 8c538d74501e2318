- id: al-manhal-al-adhb-al-mawrud
  name:
    ar: المنهل العذب المورود شرح سنن أبي داود
    en: al-Manhal al-Adhb al-Mawrud
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - المنهل العذب المورود
  editions:
    - shamela: 20764
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: al-din-al-khalis
  name:
    ar: الدين الخالص
    en: al-Din al-Khalis
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - إرشاد الخلق إلى دين الحق
  editions:
    - shamela: 20907
  review:
    status: model-labelled
