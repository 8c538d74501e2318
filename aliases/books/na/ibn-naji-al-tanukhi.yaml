- id: sharh-al-risala-ibn-naji
  name:
    ar: شرح ابن ناجي على الرسالة
    en: Sharh Ibn Naji ala al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14555
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0837IbnNajiTannukhi.Sharh
  review:
    status: model-labelled
