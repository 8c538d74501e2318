id: umar-al-futi
name:
  ar: عمر الفوتي
  en: Umar al-Futi
  translit: ʻUmar al-Fūtī
born: about 1211
died: 1280
prominence: 3
school: maliki
tradition: sunni
fields:
  - sufi
  - statesman
regions:
  - west-africa
aliases:
  known-as:
    - الحاج عمر تال
  full:
    - عمر بن سعيد
  nisba:
    - الفوتي
    - الطوري
  regional:
    - El Hadj Umar Tall
    - Omar Saidou Tall
ids:
  tdv: el-hac-omer
sources:
  - work: tdv
    at: el-hac-omer
    for:
      - died
review:
  status: model-labelled
