id: ibn-shihab-al-zuhri
name:
  ar: ابن شهاب الزهري
  en: Ibn Shihab al-Zuhri
  translit: Ibn Shihāb al-Zuhrī
born: about 51
died: 124
prominence: 4
fields:
  - traditionist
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
  - work: kahhala
    at: 12/21
    for:
      - name
      - died
    says:
      born: 58
  - work: hadiyya
    at: 2/7
    for:
      - name
      - died
  - work: zirikli
    at: ابن شهاب الزهري
    for:
      - name
      - died
    says:
      born: 58
  - work: taqrib
    at: "6296"
    for:
      - name
  - work: tdv
    at: zuhri
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
