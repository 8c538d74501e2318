- id: tahdhir-al-jumhur
  name:
    ar: تحذير الجمهور من مفاسد شهادة الزور
    en: Tahdhir al-Jumhur
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 17793
  review:
    status: model-labelled
