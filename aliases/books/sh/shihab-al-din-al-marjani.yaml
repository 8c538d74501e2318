- id: nazurat-al-haqq
  name:
    ar: ناظورة الحق
    en: Nazurat al-Haqq
  genres:
    - hanafi-fiqh
  prominence: 2
  review:
    status: model-labelled
