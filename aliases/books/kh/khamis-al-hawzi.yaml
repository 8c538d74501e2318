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
  review:
    status: model-labelled
