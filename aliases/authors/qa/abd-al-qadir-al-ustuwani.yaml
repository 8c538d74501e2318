id: abd-al-qadir-al-ustuwani
name:
  ar: عبد القادر الأسطواني
  en: Abd al-Qadir al-Ustuwani
died: 1314
prominence: 1
ids:
  shamela: 3127
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
