id: muhammad-ibn-alawi-al-maliki
name:
  ar: محمد بن علوي المالكي
  en: Muhammad ibn Alawi al-Maliki
died: 1425
prominence: 3
aliases:
  known-as:
    - محمد علوي المالكي
  full:
    - محمد بن علوي بن عباس
  nisba:
    - المالكي
    - الحسني
    - المكي
review:
  status: model-labelled
