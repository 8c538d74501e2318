id: azizu-muhammad-al-maghribi
name:
  ar: عزيزو محمد المغربي
  en: Azizu Muhammad al-Maghribi
prominence: 1
ids:
  shamela: 1594
review:
  status: model-labelled
