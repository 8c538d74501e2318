id: mahmud-al-nahhal
name:
  ar: محمود النحال
  en: Mahmud al-Nahhal
prominence: 1
ids:
  shamela: 2631
review:
  status: model-labelled
