id: abd-ali-al-huwayzi
name:
  ar: عبد علي الحويزي
  en: Abd Ali al-Huwayzi
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - عبد علي بن جمعة
  nisba:
    - العروسي
review:
  status: model-labelled
