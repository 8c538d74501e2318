- id: al-arbaun-al-muayyad-ibn-muhammad-al-tusi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26490
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1418/1998
  sources:
    - work: shamela
      at: "26490"
      for:
        - author
  review:
    status: model-labelled
