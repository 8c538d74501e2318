- id: al-hadiyya-al-saidiyya
  name:
    ar: الهدية السعيدية
    en: al-Hadiyya al-Sa'idiyya
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
