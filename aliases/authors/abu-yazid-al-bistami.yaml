id: abu-yazid-al-bistami
name:
  ar: أبو يزيد البسطامي
  en: Abu Yazid al-Bistami
died: 261 or 234
prominence: 4
aliases:
  known-as:
    - البسطامي
    - بايزيد البسطامي
  full:
    - طيفور بن عيسى
  kunya:
    - أبو يزيد
  nisba:
    - البسطامي
review:
  status: model-labelled
