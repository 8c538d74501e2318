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
  review:
    status: model-labelled
