- id: sharh-al-ziyara-al-jamia
  name:
    ar: شرح الزيارة الجامعة الكبيرة
    en: Sharh al-Ziyara al-Jami'a
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
  review:
    status: model-labelled
