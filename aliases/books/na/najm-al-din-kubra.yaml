- id: fawaih-al-jamal
  name:
    ar: فوائح الجمال وفواتح الجلال
    en: Fawa'ih al-Jamal
  genres:
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: Les Éclosions de la beauté et les parfums de la majesté
  sources:
    - work: kahhala
      at: 2/34
      for:
        - author
    - work: fihrist
      at: work_4513
      for:
        - author
  review:
    status: model-labelled
