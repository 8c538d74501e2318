id: abd-al-samad-al-falimbani
name:
  ar: عبد الصمد الفلمباني
  en: Abd al-Samad al-Falimbani
died: after 1203
prominence: 3
aliases:
  known-as:
    - الفلمباني
  full:
    - عبد الصمد بن عبد الرحمن
  nisba:
    - الفلمباني
    - الجاوي
  regional:
    - Abdus Samad al-Palimbani
review:
  status: model-labelled
