id: muhammad-ibn-alawi-al-maliki
name:
  ar: محمد بن علوي المالكي
  en: Muhammad ibn Alawi al-Maliki
  translit: Muḥammad ibn ʻAlawī al-Mālikī
born: about 1365
died: 1425
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
  - sufi
regions:
  - hijaz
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
