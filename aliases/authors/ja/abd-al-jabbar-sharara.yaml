id: abd-al-jabbar-sharara
name:
  ar: عبد الجبار شرارة
  en: Abd al-Jabbar Sharara
died: 1426
prominence: 1
ids:
  shamela: 1154
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
