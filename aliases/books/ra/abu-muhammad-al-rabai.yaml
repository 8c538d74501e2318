- id: shurut-al-nasara
  name:
    ar: شروط النصارى
    en: Shurut al-Nasara
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27091
      editor: أنس بن عبد الرحمن بن عبد الله العقيل
      publisher: دار البشائر الإسلامية
      year: 1427/2006
  sources:
    - work: shamela
      at: "27091"
      for:
        - author
  review:
    status: model-labelled
