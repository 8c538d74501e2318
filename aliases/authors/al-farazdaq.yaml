id: al-farazdaq
name:
  ar: الفرزدق
  en: al-Farazdaq
died: 110
prominence: 4
aliases:
  full:
    - همام بن غالب بن صعصعة
  kunya:
    - أبو فراس
  nisba:
    - التميمي
    - المجاشعي
review:
  status: model-labelled
