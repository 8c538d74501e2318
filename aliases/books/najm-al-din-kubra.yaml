- id: fawaih-al-jamal
  name:
    ar: فوائح الجمال وفواتح الجلال
    en: Fawa'ih al-Jamal
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
