- id: al-wasila-ila-nayl-al-fadila
  name:
    ar: الوسيلة إلى نيل الفضيلة
    en: al-Wasila ila Nayl al-Fadila
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
