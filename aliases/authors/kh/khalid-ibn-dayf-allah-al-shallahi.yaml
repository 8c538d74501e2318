id: khalid-ibn-dayf-allah-al-shallahi
name:
  ar: خالد بن ضيف الله الشلاحي
  en: Khalid ibn Dayf Allah al-Shallahi
prominence: 1
aliases:
  nisba:
    - الشلاحي
ids:
  shamela: 2967
review:
  status: model-labelled
