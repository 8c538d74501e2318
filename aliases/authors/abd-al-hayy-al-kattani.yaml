id: abd-al-hayy-al-kattani
name:
  ar: عبد الحي الكتاني
  en: Abd al-Hayy al-Kattani
died: 1382
prominence: 3
aliases:
  known-as:
    - الكتاني
  full:
    - محمد عبد الحي بن عبد الكبير بن محمد
  nisba:
    - الكتاني
    - الحسني
    - الإدريسي
    - الفاسي
    - المغربي
ids:
  shamela: 327
  openiti: 1382Kattani
review:
  status: model-labelled
