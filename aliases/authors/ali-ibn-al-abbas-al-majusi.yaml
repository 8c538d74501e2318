id: ali-ibn-al-abbas-al-majusi
name:
  ar: علي بن العباس المجوسي
  en: Ali ibn al-Abbas al-Majusi
died: about 384
prominence: 3
aliases:
  nisba:
    - المجوسي
    - الأهوازي
  exonym:
    - Haly Abbas
review:
  status: model-labelled
