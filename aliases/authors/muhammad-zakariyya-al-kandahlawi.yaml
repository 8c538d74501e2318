id: muhammad-zakariyya-al-kandahlawi
name:
  ar: محمد زكريا الكاندهلوي
  en: Muhammad Zakariyya al-Kandahlawi
died: 1402
prominence: 4
aliases:
  known-as:
    - زكريا الكاندهلوي
    - الكاندهلوي
  full:
    - محمد زكريا بن محمد يحيى
  nisba:
    - الكاندهلوي
    - المدني
    - الحنفي
ids:
  shamela: 2415
review:
  status: model-labelled
