- id: shamail-al-rasul
  name:
    ar: شمائل الرسول
    en: Shama'il al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23646
      publisher: دار القمة
      place: الإسكندرية
      volumes: 2
  review:
    status: model-labelled
