id: sayyid-sabiq
name:
  ar: سيد سابق
  en: Sayyid Sabiq
died: 1420
prominence: 4
ids:
  shamela: 598
review:
  status: model-labelled
