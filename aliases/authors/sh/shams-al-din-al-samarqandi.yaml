id: shams-al-din-al-samarqandi
name:
  ar: شمس الدين السمرقندي
  en: Shams al-Din al-Samarqandi
died: about 702
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن أشرف
ids:
  viaf: "107495244"
  tdv: semerkandi-muhammed-b-esref
review:
  status: model-labelled
