- id: sualat-al-silafi-li-khamis-al-hawzi
  name:
    ar: سؤالات السلفي لخميس الحوزي
    en: Su'alat al-Silafi li-Khamis al-Hawzi
  co_authors:
    - abu-tahir-al-silafi
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 26209
      editor: مطاع الطرابيشي
      publisher: دار الفكر
      place: دمشق
      year: 1403/1983
  sources:
    - work: shamela
      at: "26209"
      for:
        - author
  review:
    status: model-labelled
