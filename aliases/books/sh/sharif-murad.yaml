- id: irshad-al-abid
  name:
    ar: إرشاد العابد في حكم مكث الجنب والحائض والنفساء في المساجد
    en: Irshad al-Abid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 974
  review:
    status: model-labelled

- id: al-radd-al-amin
  name:
    ar: الرد الأمين
    en: al-Radd al-Amin
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1247
  review:
    status: model-labelled
