- id: al-haqq-al-damigh
  name:
    ar: الحق الدامغ
    en: al-Haqq al-Damigh
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
