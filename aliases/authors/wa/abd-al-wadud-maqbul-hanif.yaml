id: abd-al-wadud-maqbul-hanif
name:
  ar: عبد الودود مقبول حنيف
  en: Abd al-Wadud Maqbul Hanif
prominence: 1
ids:
  shamela: 973
review:
  status: model-labelled
