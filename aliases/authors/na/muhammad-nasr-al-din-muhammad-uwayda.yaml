id: muhammad-nasr-al-din-muhammad-uwayda
name:
  ar: محمد نصر الدين محمد عويضة
  en: Muhammad Nasr al-Din Muhammad Uwayda
prominence: 1
ids:
  shamela: 1127
review:
  status: model-labelled
