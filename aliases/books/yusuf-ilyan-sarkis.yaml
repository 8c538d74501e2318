- id: mujam-al-matbuat
  name:
    ar: معجم المطبوعات العربية والمعربة
    en: Mu'jam al-Matbu'at
  genres:
    - bibliography
  prominence: 2
  aliases:
    short-title:
      - معجم المطبوعات
  editions:
    - shamela: 1242
  review:
    status: model-labelled
