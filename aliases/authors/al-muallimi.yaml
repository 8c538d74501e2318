id: al-muallimi
name:
  ar: عبد الرحمن المعلمي
  en: Abd al-Rahman al-Mu'allimi
died: 1386
prominence: 3
aliases:
  known-as:
    - المعلمي
    - المعلمي اليماني
  full:
    - عبد الرحمن بن يحيى بن علي
  nisba:
    - المعلمي
    - اليماني
    - العتمي
ids:
  shamela: 178
review:
  status: model-labelled
