id: muhammad-arif-mahmud-husayn
name:
  ar: محمد عارف محمود حسين
  en: Muhammad Arif Mahmud Husayn
prominence: 1
ids:
  shamela: 2161
review:
  status: model-labelled
