id: salih-hamid-al-rifai
name:
  ar: صالح حامد الرفاعي
  en: Salih Hamid al-Rifa'i
prominence: 1
aliases:
  nisba:
    - الرفاعي
ids:
  shamela: 1575
review:
  status: model-labelled
