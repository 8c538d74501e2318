- id: mujam-alam-shuara-al-madh-al-nabawi
  name:
    ar: معجم أعلام شعراء المدح النبوي
    en: Mu'jam A'lam Shu'ara al-Madh al-Nabawi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 23679
      publisher: دار ومكتبة الهلال
  review:
    status: model-labelled
