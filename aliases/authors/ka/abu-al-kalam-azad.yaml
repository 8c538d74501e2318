id: abu-al-kalam-azad
name:
  ar: أبو الكلام آزاد
  en: Abu al-Kalam Azad
  translit: Abū al-Kalām Āzād
died: 1377
prominence: 3
regions:
  - south-asia
review:
  status: model-labelled
