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
  ids:
    openiti: 0992IbnQasimCibadi.RisalaFiIsmFacil
  review:
    status: model-labelled
