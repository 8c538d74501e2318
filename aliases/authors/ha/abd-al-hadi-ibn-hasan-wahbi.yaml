id: abd-al-hadi-ibn-hasan-wahbi
name:
  ar: عبد الهادي بن حسن وهبي
  en: Abd al-Hadi ibn Hasan Wahbi
prominence: 1
ids:
  shamela: 2338
review:
  status: model-labelled
