id: saib-al-tabrizi
name:
  ar: صائب التبريزي
  en: Sa'ib al-Tabrizi
  translit: Ṣāʼib al-Tabrīzī
died: about 1087
prominence: 3
regions:
  - iran
aliases:
  ism:
    - محمد علي
ids:
  viaf: "91000370"
  tdv: saib-i-tebrizi
review:
  status: model-labelled
