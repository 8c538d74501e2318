id: mansur-al-hifnawi
name:
  ar: منصور الحفناوي
  en: Mansur al-Hifnawi
prominence: 1
aliases:
  nisba:
    - الحفناوي
ids:
  shamela: 1994
review:
  status: model-labelled
