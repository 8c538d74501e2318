id: muhammad-al-amin-al-shinqiti
name:
  ar: محمد الأمين الشنقيطي
  en: Muhammad al-Amin al-Shinqiti
died: 1393
prominence: 4
aliases:
  known-as:
    - الشنقيطي
    - الأمين الشنقيطي
  full:
    - محمد الأمين بن محمد المختار بن عبد القادر
  nisba:
    - الشنقيطي
    - الجكني
ids:
  shamela: 114
  openiti: 1393MuhammadAminShanqiti
review:
  status: model-labelled
