id: mustafa-al-bugha
name:
  ar: مصطفى البغا
  en: Mustafa al-Bugha
prominence: 2
aliases:
  known-as:
    - مصطفى ديب البغا
  nisba:
    - البغا
ids:
  shamela: 2457
review:
  status: model-labelled
