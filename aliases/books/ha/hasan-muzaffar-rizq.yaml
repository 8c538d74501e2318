- id: al-qawl-al-fasl-fi-al-amal-bi-al-hadith-al-mursal
  name:
    ar: القول الفصل في العمل بالحديث المرسل
    en: al-Qawl al-Fasl fi al-Amal bi-l-Hadith al-Mursal
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8875
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  review:
    status: model-labelled
