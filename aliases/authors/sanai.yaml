id: sanai
name:
  ar: سنائي الغزنوي
  en: Sana'i al-Ghaznawi
died: about 525
prominence: 3
aliases:
  known-as:
    - سنائي
    - حكيم سنائي
  full:
    - مجدود بن آدم
  kunya:
    - أبو المجد
  nisba:
    - الغزنوي
review:
  status: model-labelled
