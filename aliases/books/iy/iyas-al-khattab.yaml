- id: al-qawl-al-mutabar-fi-bayan-al-ijaz
  name:
    ar: القول المعتبر في بيان الإعجاز للحروف المقطعة من فواتح السور
    en: al-Qawl al-Mu'tabar fi Bayan al-I'jaz
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37350
      publisher: مطابع برنتك
      place: الخرطوم
      year: 2011 CE
  review:
    status: model-labelled
