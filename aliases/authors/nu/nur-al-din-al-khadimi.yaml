id: nur-al-din-al-khadimi
name:
  ar: نور الدين الخادمي
  en: Nur al-Din al-Khadimi
prominence: 2
regions:
  - ifriqiya
ids:
  shamela: 1490
review:
  status: model-labelled
