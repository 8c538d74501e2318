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
fields:
  - jurist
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
  - work: kahhala
    at: 6/41
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/488
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: serkavi
    for:
      - died
review:
  status: model-labelled
