- id: hadm-al-manara
  name:
    ar: هدم المنارة لمن صحح أحاديث التوسل والزيارة
    en: Hadm al-Manara
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 163
      publisher: دار الضياء
      place: طنطا
      year: 1422/2001
  review:
    status: model-labelled
