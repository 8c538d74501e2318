- id: kashf-al-asrar-wa-uddat-al-abrar
  name:
    ar: كشف الأسرار وعدة الأبرار
    en: Kashf al-Asrar wa-Uddat al-Abrar
  language: fa
  genres:
    - tafsir
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
      says:
        author: سعد الدين التفتازاني
  review:
    status: model-labelled
