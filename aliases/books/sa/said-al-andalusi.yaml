- id: tabaqat-al-umam
  name:
    ar: طبقات الأمم
    en: Tabaqat al-Umam
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    english-title:
      - Book of the Categories of Nations
  review:
    status: model-labelled
