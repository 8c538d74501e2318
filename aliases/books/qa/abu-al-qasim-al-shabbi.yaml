- id: aghani-al-hayat
  name:
    ar: أغاني الحياة
    en: Aghani al-Hayat
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
