- id: tarajim-al-muallifin-al-tunisiyyin
  name:
    ar: تراجم المؤلفين التونسيين
    en: Tarajim al-Mu'allifin al-Tunisiyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 17018
  review:
    status: model-labelled
