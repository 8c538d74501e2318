id: al-muhalhil-ibn-rabia
name:
  ar: المهلهل بن ربيعة
  en: al-Muhalhil ibn Rabi'a
  translit: al-Muhalhil ibn Rabīʻah
died: about 100 BH
prominence: 3
regions:
  - najd
aliases:
  known-as:
    - الزير سالم
  nisba:
    - التغلبي
review:
  status: model-labelled
