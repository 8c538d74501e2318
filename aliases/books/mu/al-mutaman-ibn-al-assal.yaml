- id: majmu-usul-al-din
  name:
    ar: مجموع أصول الدين
    en: Majmu Usul al-Din
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
