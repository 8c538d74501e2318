id: muhammad-ibn-mustafa-al-dubaysi
name:
  ar: محمد بن مصطفى الدبيسي
  en: Muhammad ibn Mustafa al-Dubaysi
prominence: 1
aliases:
  nisba:
    - الدبيسي
ids:
  shamela: 2702
review:
  status: model-labelled
