- id: ahadith-al-manadili
  name:
    ar: أحاديث المناديلي
    en: Ahadith al-Manadili
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30123
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled

- id: juz-al-manadili
  name:
    ar: جزء المناديلي
    en: Juz al-Manadili
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30122
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled
