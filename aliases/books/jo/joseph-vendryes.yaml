- id: al-lugha-li-fandris
  name:
    ar: اللغة لفندريس
    en: al-Lugha li-Fandris
  language: fr
  genres:
    - philology
  prominence: 2
  translations:
    - language: fr
      title: Le Langage
  editions:
    - shamela: 11563
      publisher: مكتبة الأنجلو المصرية
      year: 1950 CE
  review:
    status: model-labelled
