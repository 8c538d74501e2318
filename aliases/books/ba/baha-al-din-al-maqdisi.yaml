- id: al-udda-sharh-al-umda
  name:
    ar: العدة شرح العمدة
    en: al-Udda Sharh al-Umda
    translit: al-ʻUddah sharḥ al-ʻUmdah
  genres:
    - hanbali-fiqh
  prominence: 3
  editions:
    - shamela: 10908
      publisher: دار الحديث
  relations:
    commentary-on:
      - umdat-al-fiqh
  ids:
    openiti: 0624IbnIbrahimBahaDinMaqdisi.CuddaSharhCumda
  review:
    status: model-labelled

- id: hadith-isa-ibn-maryam-wa-al-tayr-wa-al-dabb
  name:
    ar: حديث عيسى بن مريم والطير والضب
    en: Hadith Isa ibn Maryam wa-l-Tayr wa-l-Dabb
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11492
  ids:
    openiti: 0624IbnIbrahimBahaDinMaqdisi.HadithCisaIbnMaryam
  review:
    status: model-labelled

- id: sharh-al-muqni
  name:
    ar: شرح المقنع
    en: Sharh al-Muqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 1287
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  review:
    status: model-labelled
