id: abd-al-qadir-shaybat-al-hamd
name:
  ar: عبد القادر شيبة الحمد
  en: Abd al-Qadir Shaybat al-Hamd
died: 1440
prominence: 2
ids:
  shamela: 1813
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
