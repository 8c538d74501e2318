- id: dhayl-dhayl-tarikh-mawlid-al-ulama
  name:
    ar: ذيل ذيل تاريخ مولد العلماء ووفياتهم
    en: Dhayl Dhayl Tarikh Mawlid al-Ulama
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5789
      publisher: دار العاصمة
  relations:
    continuation-of:
      - dhayl-tarikh-mawlid-al-ulama-wa-wafayatihim
  ids:
    openiti: 0524IbnAkfani.DhaylDhaylTarikhMawlidCulama
  review:
    status: model-labelled

- id: min-hadith-abi-muhammad-ibn-al-akfani
  name:
    ar: من حديث أبي محمد ابن الأكفاني
    en: Min Hadith Abi Muhammad Ibn al-Akfani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21673
  ids:
    openiti: 0524IbnAkfani.Hadith
  review:
    status: model-labelled
