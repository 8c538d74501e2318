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
      publisher: مجلة الشريعة والدراسات الإسلامية
      place: الكويت
      year: 2001 CE
  sources:
    - work: shamela
      at: "7911"
      for:
        - author
  review:
    status: model-labelled
