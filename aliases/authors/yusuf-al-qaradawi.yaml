id: yusuf-al-qaradawi
name:
  ar: يوسف القرضاوي
  en: Yusuf al-Qaradawi
died: 1444
prominence: 5
aliases:
  known-as:
    - القرضاوي
  full:
    - يوسف بن عبد الله
  nisba:
    - القرضاوي
review:
  status: model-labelled
