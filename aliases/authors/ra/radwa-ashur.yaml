id: radwa-ashur
name:
  ar: رضوى عاشور
  en: Radwa Ashur
  translit: Raḍwá ʻĀshūr
died: 1436
prominence: 3
regions:
  - egypt
review:
  status: model-labelled
