id: yaqub-al-bahusayn
name:
  ar: يعقوب الباحسين
  en: Ya'qub al-Bahusayn
died: 1443
prominence: 2
aliases:
  full:
    - يعقوب بن عبد الوهاب
ids:
  shamela: 2653
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
