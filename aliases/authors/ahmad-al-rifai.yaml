id: ahmad-al-rifai
name:
  ar: أحمد الرفاعي
  en: Ahmad al-Rifa'i
died: 578
prominence: 3
aliases:
  full:
    - أحمد بن علي
  kunya:
    - أبو العباس
  nisba:
    - الرفاعي
    - البطائحي
    - الشافعي
review:
  status: model-labelled
