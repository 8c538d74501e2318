- id: arbaun-hadithan-an-arbain-shaykhan
  name:
    ar: أربعون حديثا عن أربعين شيخا في أربعين
    en: Arba'un Hadithan an Arba'in Shaykhan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9361
      editor: صلاح بن عايض الشلاحي
      publisher: دار ابن حزم
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0563IbnMuqarrabBaghdadiKarkhi.Arbacuna
  sources:
    - work: openiti
      at: 0563IbnMuqarrabBaghdadiKarkhi.Arbacuna
      for:
        - author
  review:
    status: model-labelled
