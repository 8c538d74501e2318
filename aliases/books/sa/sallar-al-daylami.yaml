- id: al-marasim-al-alawiyya
  name:
    ar: المراسم العلوية
    en: al-Marasim al-Alawiyya
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
