id: mahir-ibn-abd-al-hamid-ibn-muqaddam
name:
  ar: ماهر بن عبد الحميد بن مقدم
  en: Mahir ibn Abd al-Hamid ibn Muqaddam
prominence: 1
ids:
  shamela: 2544
review:
  status: model-labelled
