id: al-muhalhil-ibn-rabia
name:
  ar: المهلهل بن ربيعة
  en: al-Muhalhil ibn Rabi'a
  translit: al-Muhalhil ibn Rabīʻah
died: about 100 BH
prominence: 3
fields:
  - poet
regions:
  - najd
aliases:
  known-as:
    - الزير سالم
  nisba:
    - التغلبي
ids:
  tdv: muhelhil-b-rebia
sources:
  - work: tdv
    at: muhelhil-b-rebia
    for:
      - name
review:
  status: model-labelled
