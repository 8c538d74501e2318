id: ali-abd-al-raziq
name:
  ar: علي عبد الرازق
  en: Ali Abd al-Raziq
died: 1386
prominence: 3
aliases:
  full:
    - علي بن حسن بن أحمد عبد الرازق
review:
  status: model-labelled
