id: al-sistani
name:
  ar: علي السيستاني
  en: Ali al-Sistani
prominence: 4
aliases:
  known-as:
    - السيستاني
  full:
    - علي بن محمد باقر
  nisba:
    - السيستاني
    - الحسيني
review:
  status: model-labelled
