id: abd-al-raziq-ibn-hammuda-al-qadusi
name:
  ar: عبد الرازق بن حمودة القادوسي
  en: Abd al-Raziq ibn Hammuda al-Qadusi
prominence: 1
aliases:
  nisba:
    - القادوسي
ids:
  shamela: 2348
review:
  status: model-labelled
