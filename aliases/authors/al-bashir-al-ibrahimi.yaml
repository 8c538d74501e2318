id: al-bashir-al-ibrahimi
name:
  ar: البشير الإبراهيمي
  en: al-Bashir al-Ibrahimi
died: 1385
prominence: 3
aliases:
  known-as:
    - محمد البشير الإبراهيمي
ids:
  shamela: 2347
review:
  status: model-labelled
