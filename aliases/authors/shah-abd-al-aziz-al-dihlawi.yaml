id: shah-abd-al-aziz-al-dihlawi
name:
  ar: شاه عبد العزيز الدهلوي
  en: Shah Abd al-Aziz al-Dihlawi
died: 1239
prominence: 3
aliases:
  known-as:
    - شاه عبد العزيز
  full:
    - عبد العزيز بن أحمد بن عبد الرحيم
    - عبد العزيز بن ولي الله
  nisba:
    - الدهلوي
    - العمري
    - الحنفي
  epithet:
    - سراج الهند
review:
  status: model-labelled
