id: ali-harazim
name:
  ar: علي حرازم برادة
  en: Ali Harazim Barrada
died: about 1218
prominence: 2
aliases:
  known-as:
    - علي حرازم
  full:
    - علي حرازم بن العربي
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 7/57
    for:
      - name
    says:
      died: alive in 1214
review:
  status: model-labelled
