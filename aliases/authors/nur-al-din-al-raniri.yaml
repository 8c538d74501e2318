id: nur-al-din-al-raniri
name:
  ar: نور الدين الرانيري
  en: Nur al-Din al-Raniri
died: 1068
prominence: 3
aliases:
  known-as:
    - الرانيري
  full:
    - محمد بن علي بن حسنجي
  laqab:
    - نور الدين
  nisba:
    - الرانيري
    - الشافعي
review:
  status: model-labelled
