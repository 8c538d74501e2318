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
review:
  status: model-labelled
