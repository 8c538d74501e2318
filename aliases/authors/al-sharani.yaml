id: al-sharani
name:
  ar: عبد الوهاب الشعراني
  en: Abd al-Wahhab al-Sha'rani
died: 973
prominence: 4
aliases:
  known-as:
    - الشعراني
  full:
    - عبد الوهاب بن أحمد بن علي
  kunya:
    - أبو المواهب
  nisba:
    - الشعراني
    - المصري
    - الشافعي
review:
  status: model-labelled
