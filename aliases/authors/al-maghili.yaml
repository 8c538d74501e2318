id: al-maghili
name:
  ar: محمد بن عبد الكريم المغيلي
  en: Muhammad ibn Abd al-Karim al-Maghili
died: about 909
prominence: 3
aliases:
  known-as:
    - المغيلي
  full:
    - محمد بن عبد الكريم بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - المغيلي
    - التلمساني
    - المالكي
review:
  status: model-labelled
