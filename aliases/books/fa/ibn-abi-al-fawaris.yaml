- id: asma-man-ittafaqa-al-bukhari-wa-muslim
  name:
    ar: أسماء من اتفق البخاري ومسلم تصحيح الرواية عنه من الصحابة ومن انفرد كل واحد بإخراج حديثه
    en: Asma Man Ittafaqa al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 608
  review:
    status: model-labelled
