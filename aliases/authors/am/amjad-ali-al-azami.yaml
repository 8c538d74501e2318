id: amjad-ali-al-azami
name:
  ar: أمجد علي الأعظمي
  en: Amjad Ali al-A'zami
died: 1367
prominence: 2
school: hanafi
aliases:
  nisba:
    - الأعظمي
    - الحنفي
review:
  status: model-labelled
