- id: al-arbaun-al-hasan-ibn-sufyan-al-nasawi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8205
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1414
  ids:
    openiti: 0303IbnSufyanNasawi.Arbacuna
  sources:
    - work: hadiyya
      at: 1/269
      for:
        - author
  review:
    status: model-labelled
