- id: ahadith-mansur-ibn-ammar
  name:
    ar: أحاديث منصور بن عمار
    en: Ahadith Mansur ibn Ammar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30117
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled
