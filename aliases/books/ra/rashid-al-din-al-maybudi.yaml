- id: kashf-al-asrar-wa-uddat-al-abrar
  name:
    ar: كشف الأسرار وعدة الأبرار
    en: Kashf al-Asrar wa-Uddat al-Abrar
  language: fa
  genres:
    - tafsir
    - sufism
  prominence: 2
  review:
    status: model-labelled
