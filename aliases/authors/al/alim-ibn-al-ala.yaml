id: alim-ibn-al-ala
name:
  ar: عالم بن العلاء
  en: Alim ibn al-Ala
died: 786
prominence: 2
school: hanafi
aliases:
  full:
    - عالم بن العلاء
  laqab:
    - فريد الدين
  nisba:
    - الأندربتي
    - الدهلوي
    - الحنفي
review:
  status: model-labelled
