id: abd-allah-al-sharqawi
name:
  ar: عبد الله الشرقاوي
  en: Abd Allah al-Sharqawi
died: 1227
prominence: 3
aliases:
  known-as:
    - الشرقاوي
  full:
    - عبد الله بن حجازي بن إبراهيم
  nisba:
    - الشرقاوي
    - الأزهري
    - الشافعي
review:
  status: model-labelled
