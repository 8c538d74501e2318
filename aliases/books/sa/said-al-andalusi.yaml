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
  sources:
    - work: hadiyya
      at: 1/421
      for:
        - name
        - author
  review:
    status: model-labelled
