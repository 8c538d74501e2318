- id: al-fadila-tantasir
  name:
    ar: الفضيلة تنتصر
    en: al-Fadila Tantasir
  genres:
    - literature
  prominence: 1
  review:
    status: model-labelled
