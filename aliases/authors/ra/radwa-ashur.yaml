id: radwa-ashur
name:
  ar: رضوى عاشور
  en: Radwa Ashur
  translit: Raḍwá ʻĀshūr
died: 1436
prominence: 3
fields:
  - litterateur
regions:
  - egypt
review:
  status: model-labelled
