- id: juz-al-saqati
  name:
    ar: جزء السقطي
    en: Juz al-Saqati
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30110
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled
