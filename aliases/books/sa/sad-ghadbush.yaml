- id: al-jawahir-min-fiqh-al-hanafiyya
  name:
    ar: الجواهر من فقه الحنفية
    en: al-Jawahir min Fiqh al-Hanafiyya
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 30009
  review:
    status: model-labelled
