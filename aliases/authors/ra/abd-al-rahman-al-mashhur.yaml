id: abd-al-rahman-al-mashhur
name:
  ar: عبد الرحمن المشهور
  en: Abd al-Rahman al-Mashhur
died: 1320
prominence: 2
aliases:
  full:
    - عبد الرحمن بن محمد بن حسين
  nisba:
    - المشهور
    - باعلوي
    - الحضرمي
    - الشافعي
review:
  status: model-labelled
