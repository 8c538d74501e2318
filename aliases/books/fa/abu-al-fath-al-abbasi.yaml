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
      place: بيروت
      volumes: 1
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0963CabdRahmanAbuFathCabbasi.MacahidTansis
  sources:
    - work: hadiyya
      at: 1/563
      for:
        - name
        - author
  review:
    status: model-labelled
