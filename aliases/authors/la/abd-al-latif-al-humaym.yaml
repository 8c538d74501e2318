id: abd-al-latif-al-humaym
name:
  ar: عبد اللطيف الهميم
  en: Abd al-Latif al-Humaym
prominence: 1
regions:
  - iraq
ids:
  shamela: 3086
review:
  status: model-labelled
