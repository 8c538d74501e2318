id: shams-al-din-al-samarqandi
name:
  ar: شمس الدين السمرقندي
  en: Shams al-Din al-Samarqandi
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن أشرف
ids:
  viaf: "107495244"
review:
  status: model-labelled
