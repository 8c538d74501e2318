id: abd-ali-al-huwayzi
name:
  ar: عبد علي الحويزي
  en: Abd Ali al-Huwayzi
died: after 1065
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - عبد علي بن جمعة
  nisba:
    - العروسي
sources:
  - work: kahhala
    at: 5/265
    for:
      - name
review:
  status: model-labelled
