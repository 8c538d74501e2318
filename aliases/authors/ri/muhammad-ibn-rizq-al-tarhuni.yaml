id: muhammad-ibn-rizq-al-tarhuni
name:
  ar: محمد بن رزق الطرهوني
  en: Muhammad ibn Rizq al-Tarhuni
prominence: 1
aliases:
  nisba:
    - الطرهوني
ids:
  shamela: 2734
review:
  status: model-labelled
