id: amr-al-sharqawi
name:
  ar: عمرو الشرقاوي
  en: Amr al-Sharqawi
prominence: 1
aliases:
  nisba:
    - الشرقاوي
ids:
  shamela: 2682
review:
  status: model-labelled
