id: mahmud-rajab-hammadi-al-walid
name:
  ar: محمود رجب حمادي الوليد
  en: Mahmud Rajab Hammadi al-Walid
prominence: 1
ids:
  shamela: 2800
review:
  status: model-labelled
