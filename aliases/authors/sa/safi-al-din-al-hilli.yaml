id: safi-al-din-al-hilli
name:
  ar: صفي الدين الحلي
  en: Safi al-Din al-Hilli
  translit: Ṣafī al-Dīn al-Ḥillī
born: 677
died: about 750
prominence: 3
fields:
  - poet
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
sources:
  - work: kahhala
    at: 5/247
    for:
      - name
      - born
    says:
      died: 752
  - work: hadiyya
    at: 1/582
    for:
      - name
      - born
    says:
      died: 750
  - work: tdv
    at: hilli-safiyyuddin
    for:
      - name
review:
  status: model-labelled
