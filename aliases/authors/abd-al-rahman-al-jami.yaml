id: abd-al-rahman-al-jami
name:
  ar: عبد الرحمن الجامي
  en: Abd al-Rahman al-Jami
died: 898
prominence: 4
aliases:
  known-as:
    - الجامي
    - ملا جامي
  full:
    - عبد الرحمن بن أحمد بن محمد
  laqab:
    - نور الدين
  nisba:
    - الجامي
    - النقشبندي
    - الحنفي
  regional:
    - Molla Cami
review:
  status: model-labelled
