id: abu-nasr-al-farahi
name:
  ar: أبو نصر الفراهي
  en: Abu Nasr al-Farahi
died: about 640
prominence: 2
regions:
  - iran
review:
  status: model-labelled
