id: sulayman-al-jamal
name:
  ar: سليمان الجمل
  en: Sulayman al-Jamal
died: 1204
prominence: 3
aliases:
  known-as:
    - الجمل
  full:
    - سليمان بن عمر بن منصور
  nisba:
    - العجيلي
    - الأزهري
    - الشافعي
ids:
  shamela: 499
  openiti: 1204SulaymanJamal
review:
  status: model-labelled
