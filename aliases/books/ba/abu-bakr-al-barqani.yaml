- id: sualat-al-barqani-li-al-daraqutni
  name:
    ar: سؤالات البرقاني للدارقطني
    en: Su'alat al-Barqani li-l-Daraqutni
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    short-title:
      - سؤالات البرقاني
  editions:
    - shamela: 11237
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: كتب خانه جميلي
      place: لاهور
      year: 1404
    - shamela: 1060
      editor: مجدي السيد
      publisher: مكتبة القرآن
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0426IbnMuhammadBarqani.SualatLiDaraqutni
  sources:
    - work: openiti
      at: 0426IbnMuhammadBarqani.SualatLiDaraqutni
      for:
        - author
    - work: shamela
      at: "11237"
      for:
        - name
        - author
  review:
    status: model-labelled
