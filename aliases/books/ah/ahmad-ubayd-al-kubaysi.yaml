- id: al-hukm-bi-qat-yad-al-sariq
  name:
    ar: الحكم بقطع يد السارق في الشريعة الإسلامية
    en: al-Hukm bi-Qat Yad al-Sariq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10347
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1392/1972
  review:
    status: model-labelled

- id: huquq-al-hayawan-wa-al-rifq-bihi
  name:
    ar: حقوق الحيوان والرفق به في الشريعة الإسلامية
    en: Huquq al-Hayawan wa-l-Rifq bihi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10153
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1396/1976
  review:
    status: model-labelled
