- id: kashf-al-asrar-an-al-qawl-al-talid
  name:
    ar: كشف الأسرار عن القول التليد فيما لحق مسألة الحجاب من تحريف وتبديل وتصحيف
    en: Kashf al-Asrar an al-Qawl al-Talid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 133379
      year: 1430
  review:
    status: model-labelled
