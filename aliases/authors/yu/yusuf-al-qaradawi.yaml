id: yusuf-al-qaradawi
name:
  ar: يوسف القرضاوي
  en: Yusuf al-Qaradawi
  translit: Yūsuf al-Qaraḍāwī
born: 1345
died: 1444
prominence: 5
tradition: sunni
fields:
  - jurist
regions:
  - egypt
  - eastern-arabia
teachers:
  - hasan-al-banna
  - mahmud-shaltut
aliases:
  known-as:
    - القرضاوي
  full:
    - يوسف بن عبد الله
  nisba:
    - القرضاوي
note: Egyptian jurist and broadcaster who lived in Qatar, associated with the Muslim Brotherhood.
review:
  status: model-labelled
