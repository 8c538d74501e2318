id: muhammad-ayman-taysir-al-marayati
name:
  ar: محمد أيمن تيسير المراياتي
  en: Muhammad Ayman Taysir al-Marayati
prominence: 1
aliases:
  nisba:
    - المراياتي
ids:
  shamela: 3049
review:
  status: model-labelled
