- id: risala-fi-ism-al-fail
  name:
    ar: رسالة في اسم الفاعل
    en: Risala fi Ism al-Fa'il
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6992
      editor: محمد حسن عواد
      publisher: دار الفرقان
      place: عمّان
      year: 1403/1983
  ids:
    openiti: 0992IbnQasimCibadi.RisalaFiIsmFacil
  sources:
    - work: openiti
      at: 0992IbnQasimCibadi.RisalaFiIsmFacil
      for:
        - author
    - work: shamela
      at: "6992"
      for:
        - name
        - author
  review:
    status: model-labelled
