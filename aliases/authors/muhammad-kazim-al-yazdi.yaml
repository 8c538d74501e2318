id: muhammad-kazim-al-yazdi
name:
  ar: محمد كاظم اليزدي
  en: Muhammad Kazim al-Yazdi
died: 1337
prominence: 3
aliases:
  known-as:
    - كاظم اليزدي
    - صاحب العروة
  full:
    - محمد كاظم بن عبد العظيم
  nisba:
    - اليزدي
    - الطباطبائي
review:
  status: model-labelled
