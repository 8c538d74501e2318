id: ahmad-ibn-al-mubarak-al-lamati
name:
  ar: أحمد بن المبارك اللمطي
  en: Ahmad ibn al-Mubarak al-Lamati
died: 1156
prominence: 2
aliases:
  full:
    - أحمد بن مبارك بن محمد
  kunya:
    - أبو العباس
  nisba:
    - اللمطي
    - السجلماسي
    - المالكي
review:
  status: model-labelled
