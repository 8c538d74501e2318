id: salim-jamal-al-hindawi
name:
  ar: سالم جمال الهنداوي
  en: Salim Jamal al-Hindawi
prominence: 1
aliases:
  nisba:
    - الهنداوي
ids:
  shamela: 2660
review:
  status: model-labelled
