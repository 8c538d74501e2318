- id: al-sahifa-al-sadiqa
  name:
    ar: الصحيفة الصادقة
    en: al-Sahifa al-Sadiqa
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
