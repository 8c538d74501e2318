id: safi-al-din-al-hilli
name:
  ar: صفي الدين الحلي
  en: Safi al-Din al-Hilli
  translit: Ṣafī al-Dīn al-Ḥillī
born: 677
died: about 750
prominence: 3
regions:
  - iraq
  - jazira
aliases:
  full:
    - عبد العزيز بن سرايا
  laqab:
    - صفي الدين
  nisba:
    - الحلي
    - الطائي
    - السنبسي
ids:
  openiti: 0750SafiDinHilli
  viaf: "44270144"
  tdv: hilli-safiyyuddin
review:
  status: model-labelled
