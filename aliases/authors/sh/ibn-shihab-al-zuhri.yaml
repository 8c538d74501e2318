id: ibn-shihab-al-zuhri
name:
  ar: ابن شهاب الزهري
  en: Ibn Shihab al-Zuhri
  translit: Ibn Shihāb al-Zuhrī
born: about 51
died: 124
prominence: 4
regions:
  - hijaz
  - syria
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
  tdv: zuhri
note: Medinan Successor, a central figure in the early collection of hadith and of the Prophet's biography.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
