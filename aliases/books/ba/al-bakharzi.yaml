- id: dumyat-al-qasr
  name:
    ar: دمية القصر وعصرة أهل العصر
    en: Dumyat al-Qasr
  genres:
    - literature
    - biography
  prominence: 2
  aliases:
    short-title:
      - دمية القصر
  editions:
    - shamela: 10665
      publisher: دار الجيل
  relations:
    continuation-of:
      - yatimat-al-dahr
  ids:
    openiti: 0467IbnHasanBakharzi.DumyatQasr
  review:
    status: model-labelled
