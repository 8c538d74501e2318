id: abd-allah-al-sharqawi
name:
  ar: عبد الله الشرقاوي
  en: Abd Allah al-Sharqawi
  translit: ʻAbd Allāh al-Sharqāwī
born: 1150
died: 1227
prominence: 3
school: shafii
tradition: sunni
regions:
  - egypt
teachers:
  - ali-al-adawi
aliases:
  known-as:
    - الشرقاوي
  full:
    - عبد الله بن حجازي بن إبراهيم
  nisba:
    - الشرقاوي
    - الأزهري
    - الشافعي
ids:
  openiti: 1227CabdAllahSharqawi
  viaf: "118437510"
  tdv: serkavi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
