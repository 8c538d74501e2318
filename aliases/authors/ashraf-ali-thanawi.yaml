id: ashraf-ali-thanawi
name:
  ar: أشرف علي التهانوي
  en: Ashraf Ali al-Tahanawi
died: 1362
prominence: 4
aliases:
  known-as:
    - Ashraf Ali Thanwi
    - Thanwi
  full:
    - أشرف علي بن عبد الحق
  nisba:
    - التهانوي
    - الحنفي
  epithet:
    - حكيم الأمة
review:
  status: model-labelled
