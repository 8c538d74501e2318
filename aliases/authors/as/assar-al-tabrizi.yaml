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
sources:
  - work: idah
    at: 2/609
    for:
      - name
    says:
      died: 783
  - work: tdv
    at: assar-i-tebrizi
    for:
      - name
review:
  status: model-labelled
