- id: al-salat-al-mashishiyya
  name:
    ar: الصلاة المشيشية
    en: al-Salat al-Mashishiyya
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
