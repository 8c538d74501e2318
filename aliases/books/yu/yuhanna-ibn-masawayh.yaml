- id: al-nawadir-al-tibbiyya
  name:
    ar: النوادر الطبية
    en: al-Nawadir al-Tibbiyya
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled

- id: daghal-al-ayn
  name:
    ar: دغل العين
    en: Daghal al-Ayn
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
