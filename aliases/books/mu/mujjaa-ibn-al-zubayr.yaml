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
  review:
    status: model-labelled
