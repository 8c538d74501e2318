id: imad-al-din-al-tabari
name:
  ar: عماد الدين الطبري
  en: Imad al-Din al-Tabari
  translit: ʻImād al-Dīn al-Ṭabarī
died: 6th century
prominence: 2
tradition: twelver
fields:
  - traditionist
aliases:
  full:
    - محمد بن أبي القاسم
  kunya:
    - أبو جعفر
  nisba:
    - الآملي
sources:
  - work: kahhala
    at: 11/244
    for:
      - name
    says:
      died: 525
  - work: kahhala
    at: 13/419
    for:
      - name
    says:
      died: alive in 518
  - work: hadiyya
    at: 2/86
    for:
      - name
    says:
      died: about 525
  - work: fihrist
    at: person_39246428
    for:
      - name
  - work: openiti
    at: 0525IbnCaliTabari
    for:
      - name
review:
  status: model-labelled
