id: ibn-shihab-al-zuhri
name:
  ar: ابن شهاب الزهري
  en: Ibn Shihab al-Zuhri
died: 124
prominence: 4
aliases:
  known-as:
    - الزهري
    - ابن شهاب
  full:
    - محمد بن مسلم بن عبيد الله بن عبد الله بن شهاب
  kunya:
    - أبو بكر
  nisba:
    - الزهري
    - القرشي
    - المدني
ids:
  shamela: 1897
  openiti: 0124IbnShihabZuhri
  wikidata: Q3791575
review:
  status: model-labelled
