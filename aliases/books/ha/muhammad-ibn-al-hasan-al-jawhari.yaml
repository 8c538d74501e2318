- id: nawadir-al-fuqaha
  name:
    ar: نوادر الفقهاء
    en: Nawadir al-Fuqaha
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 18287
      editor: محمد فضل عبد العزيز المراد
      publisher: دار القلم
      place: دمشق
      year: 1414/1993
  ids:
    openiti: 0350MuhammadIbnHasanJawhari.NawadirFuqaha
  sources:
    - work: openiti
      at: 0350MuhammadIbnHasanJawhari.NawadirFuqaha
      for:
        - author
    - work: shamela
      at: "18287"
      for:
        - name
        - author
  review:
    status: model-labelled
