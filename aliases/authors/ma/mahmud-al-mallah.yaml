id: mahmud-al-mallah
name:
  ar: محمود الملاح
  en: Mahmud al-Mallah
prominence: 1
aliases:
  nisba:
    - الملاح
ids:
  shamela: 2688
review:
  status: model-labelled
