- id: maahid-al-tansis
  name:
    ar: معاهد التنصيص على شواهد التلخيص
    en: Ma'ahid al-Tansis
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - معاهد التنصيص
  editions:
    - shamela: 6951
      editor: محمد محيي الدين عبد الحميد
      publisher: عالم الكتب
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0963CabdRahmanAbuFathCabbasi.MacahidTansis
  review:
    status: model-labelled
