- id: asma-man-ittafaqa-al-bukhari-wa-muslim
  name:
    ar: أسماء من اتفق البخاري ومسلم تصحيح الرواية عنه من الصحابة ومن انفرد كل واحد بإخراج حديثه
    en: Asma Man Ittafaqa al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 608
      editor: جابر بن عبد الله السريع
      publisher: دار العاصمة
      place: الرياض
      year: 1433/2012
  sources:
    - work: shamela
      at: "608"
      for:
        - author
  review:
    status: model-labelled
