- id: thulathiyyat-al-burda
  name:
    ar: ثلاثية البردة بردة الرسول
    en: Thulathiyyat al-Burda
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9792
      publisher: دار الكتب القطرية
      place: الدوحة
      year: 1400
  review:
    status: model-labelled
