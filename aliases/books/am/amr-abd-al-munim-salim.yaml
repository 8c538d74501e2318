- id: hadm-al-manara
  name:
    ar: هدم المنارة لمن صحح أحاديث التوسل والزيارة
    en: Hadm al-Manara
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 163
  review:
    status: model-labelled
