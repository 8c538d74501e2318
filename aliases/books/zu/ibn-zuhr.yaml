- id: al-taysir-fi-al-mudawat
  name:
    ar: التيسير في المداواة والتدبير
    en: al-Taysir fi al-Mudawat wa al-Tadbir
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
