id: abd-al-rahman-al-mashhur
name:
  ar: عبد الرحمن المشهور
  en: Abd al-Rahman al-Mashhur
died: 1320
prominence: 2
school: shafii
aliases:
  full:
    - عبد الرحمن بن محمد بن حسين
  nisba:
    - المشهور
    - باعلوي
    - الحضرمي
    - الشافعي
sources:
  - work: kahhala
    at: 5/173
    for:
      - died
      - school
  - work: hadiyya
    at: 1/557
    for:
      - school
review:
  status: model-labelled
