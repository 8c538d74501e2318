- id: anwar-al-rabi
  name:
    ar: أنوار الربيع في أنواع البديع
    en: Anwar al-Rabi
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - أنوار الربيع
  editions:
    - shamela: 5446
  ids:
    openiti: 1119IbnMacsum.AnwarRabic
  review:
    status: model-labelled

- id: sulafat-al-asr
  name:
    ar: سلافة العصر في محاسن الشعراء بكل مصر
    en: Sulafat al-Asr
  genres:
    - biography
    - literature
  prominence: 2
  aliases:
    short-title:
      - سلافة العصر
  editions:
    - shamela: 298
  ids:
    openiti: 1119IbnMacsum.SulafaCasr
  review:
    status: model-labelled
