id: al-khansa
name:
  ar: الخنساء
  en: al-Khansa
died: about 24
prominence: 4
aliases:
  full:
    - تماضر بنت عمرو بن الحارث
  nisba:
    - السلمية
review:
  status: model-labelled
