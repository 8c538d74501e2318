id: nur-al-din-al-salimi
name:
  ar: نور الدين السالمي
  en: Nur al-Din al-Salimi
  translit: Nūr al-Dīn al-Sālimī
born: about 1286
died: 1332
prominence: 3
school: ibadi
tradition: ibadi
theology: ibadi
fields:
  - jurist
  - theologian
regions:
  - oman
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
ids:
  openiti: 1332NurDinSalimi
sources:
  - work: kahhala
    at: 6/51
    for:
      - school
review:
  status: model-labelled
