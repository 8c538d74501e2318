- id: dhakhirat-al-muluk
  name:
    ar: ذخيرة الملوك
    en: Dhakhirat al-Muluk
  language: fa
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled
