id: ahmad-hasan-al-zayyat
name:
  ar: أحمد حسن الزيات
  en: Ahmad Hasan al-Zayyat
died: 1388
prominence: 3
aliases:
  nisba:
    - الزيات
ids:
  shamela: 2279
review:
  status: model-labelled
