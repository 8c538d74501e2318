id: muhammad-ibn-abd-allah-ibn-salih-al-suhaym
name:
  ar: محمد بن عبد الله بن صالح السحيم
  en: Muhammad ibn Abd Allah ibn Salih al-Suhaym
prominence: 1
ids:
  shamela: 146
review:
  status: model-labelled
