id: abd-al-hamid-duha
name:
  ar: عبد الحميد ضحا
  en: Abd al-Hamid Duha
prominence: 1
ids:
  shamela: 2577
review:
  status: model-labelled
