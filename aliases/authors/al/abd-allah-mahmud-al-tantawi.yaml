id: abd-allah-mahmud-al-tantawi
name:
  ar: عبد الله محمود الطنطاوي
  en: Abd Allah Mahmud al-Tantawi
prominence: 1
ids:
  shamela: 2449
review:
  status: model-labelled
