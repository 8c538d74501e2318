id: hashim-al-bahrani
name:
  ar: هاشم البحراني
  en: Hashim al-Bahrani
died: 1107 or 1109
prominence: 2
aliases:
  full:
    - هاشم بن سليمان بن إسماعيل
  nisba:
    - البحراني
    - التوبلاني
    - الحسيني
ids:
  lc: nr90008288
  tdv: bahrani-hasim-b-suleyman
sources:
  - work: kahhala
    at: 13/132
    for:
      - name
    says:
      died: 1107
  - work: hadiyya
    at: 2/503
    says:
      died: 1109
  - work: tdv
    at: bahrani-hasim-b-suleyman
    for:
      - name
    says:
      died: 1107
review:
  status: model-labelled
