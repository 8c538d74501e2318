id: assar-al-tabrizi
name:
  ar: عصار التبريزي
  en: Assar al-Tabrizi
died: about 784
prominence: 2
regions:
  - iran
aliases:
  ism:
    - محمد
ids:
  viaf: "31890001"
  tdv: assar-i-tebrizi
review:
  status: model-labelled
