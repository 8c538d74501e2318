- id: hadith-al-darraj
  name:
    ar: حديث الدراج
    en: Hadith al-Darraj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 7911
      editor: عبد الله مرحول السوالمة
  review:
    status: model-labelled
