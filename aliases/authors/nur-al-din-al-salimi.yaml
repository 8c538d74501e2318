id: nur-al-din-al-salimi
name:
  ar: نور الدين السالمي
  en: Nur al-Din al-Salimi
died: 1332
prominence: 3
aliases:
  known-as:
    - السالمي
  full:
    - عبد الله بن حميد بن سلوم
  laqab:
    - نور الدين
  nisba:
    - السالمي
    - العماني
    - الإباضي
review:
  status: model-labelled
