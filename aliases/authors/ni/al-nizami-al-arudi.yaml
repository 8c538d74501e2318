id: al-nizami-al-arudi
name:
  ar: النظامي العروضي
  en: al-Nizami al-Arudi
died: after 550
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - أحمد بن عمر
  nisba:
    - السمرقندي
review:
  status: model-labelled
