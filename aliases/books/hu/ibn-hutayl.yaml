- id: umdat-dhawi-al-himam
  name:
    ar: عمدة ذوي الهمم على المحسبة في علمي اللسان والقلم
    en: Umdat Dhawi al-Himam ala al-Muhsiba fi Ilmay al-Lisan wa-l-Qalam
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-muqaddima-fi-al-nahw-li-ibn-babashadh
  sources:
    - work: kahhala
      at: 7/235
      for:
        - author
    - work: hadiyya
      at: 1/729
      for:
        - author
  review:
    status: model-labelled
