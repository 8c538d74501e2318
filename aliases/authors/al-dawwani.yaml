id: al-dawwani
name:
  ar: جلال الدين الدواني
  en: Jalal al-Din al-Dawwani
died: 908 or 918
prominence: 3
aliases:
  known-as:
    - الدواني
  full:
    - محمد بن أسعد
  laqab:
    - جلال الدين
  nisba:
    - الدواني
    - الصديقي
    - الشافعي
ids:
  shamela: 2417
  openiti: 0918IbnAscadJalalDinDawwani
review:
  status: model-labelled
