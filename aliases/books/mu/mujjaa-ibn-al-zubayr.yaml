- id: hadith-mujjaa-ibn-al-zubayr
  name:
    ar: حديث مجاعة بن الزبير
    en: Hadith Mujja'a ibn al-Zubayr
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26745
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1423/2003
  sources:
    - work: shamela
      at: "26745"
      for:
        - author
  review:
    status: model-labelled
