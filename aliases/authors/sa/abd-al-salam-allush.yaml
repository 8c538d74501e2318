id: abd-al-salam-allush
name:
  ar: عبد السلام علوش
  en: Abd al-Salam Allush
prominence: 1
ids:
  shamela: 2571
review:
  status: model-labelled
