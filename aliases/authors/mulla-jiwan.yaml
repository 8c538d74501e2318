id: mulla-jiwan
name:
  ar: ملا جيون
  en: Mulla Jiwan
died: 1130
prominence: 3
aliases:
  full:
    - أحمد بن أبي سعيد
  nisba:
    - الأميتهوي
    - الصديقي
    - الحنفي
review:
  status: model-labelled
