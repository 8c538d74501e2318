- id: thulathiyyat-al-burda
  name:
    ar: ثلاثية البردة بردة الرسول
    en: Thulathiyyat al-Burda
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9792
  review:
    status: model-labelled
