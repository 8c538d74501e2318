id: ibn-al-rumi
name:
  ar: ابن الرومي
  en: Ibn al-Rumi
died: 283
prominence: 4
aliases:
  full:
    - علي بن العباس بن جريج
  kunya:
    - أبو الحسن
review:
  status: model-labelled
