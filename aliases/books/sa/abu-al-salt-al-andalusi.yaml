- id: al-risala-al-misriyya
  name:
    ar: الرسالة المصرية
    en: al-Risala al-Misriyya
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 957
  review:
    status: model-labelled
