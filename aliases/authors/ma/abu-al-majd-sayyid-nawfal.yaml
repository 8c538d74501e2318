id: abu-al-majd-sayyid-nawfal
name:
  ar: أبو المجد سيد نوفل
  en: Abu al-Majd Sayyid Nawfal
prominence: 1
ids:
  shamela: 1829
review:
  status: model-labelled
