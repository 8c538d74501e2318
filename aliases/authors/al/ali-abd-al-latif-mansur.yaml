id: ali-abd-al-latif-mansur
name:
  ar: علي عبد اللطيف منصور
  en: Ali Abd al-Latif Mansur
prominence: 1
ids:
  shamela: 2126
review:
  status: model-labelled
