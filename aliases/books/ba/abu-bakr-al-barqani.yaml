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
    - shamela: 1060
      editor: مجدي السيد
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0426IbnMuhammadBarqani.SualatLiDaraqutni
  review:
    status: model-labelled
