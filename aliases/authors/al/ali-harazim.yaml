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
review:
  status: model-labelled
