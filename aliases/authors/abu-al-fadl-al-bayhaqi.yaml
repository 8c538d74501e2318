id: abu-al-fadl-al-bayhaqi
name:
  ar: أبو الفضل البيهقي
  en: Abu al-Fadl al-Bayhaqi
died: 470
prominence: 2
aliases:
  full:
    - محمد بن الحسين
  kunya:
    - أبو الفضل
  nisba:
    - البيهقي
review:
  status: model-labelled
