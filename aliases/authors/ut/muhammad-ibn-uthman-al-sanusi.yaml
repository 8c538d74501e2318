id: muhammad-ibn-uthman-al-sanusi
name:
  ar: محمد بن عثمان السنوسي
  en: Muhammad ibn Uthman al-Sanusi
died: 1318
prominence: 1
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن عثمان بن محمد
  kunya:
    - أبو عبد الله
ids:
  shamela: 1163
  openiti: 1318MuhammadSanusi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
