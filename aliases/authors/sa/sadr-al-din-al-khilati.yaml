id: sadr-al-din-al-khilati
name:
  ar: صدر الدين الخلاطي
  en: Sadr al-Din al-Khilati
  translit: Ṣadr al-Dīn al-Khilāṭī
died: 652
prominence: 2
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمد بن عباد بن ملك داد
  kunya:
    - أبو عبد الله
ids:
  tdv: hilati
sources:
  - work: kahhala
    at: 10/118
    for:
      - name
      - died
  - work: hadiyya
    at: 2/125
    for:
      - name
      - died
  - work: tdv
    at: hilati
    for:
      - name
      - died
  - work: fihrist
    at: person_41624354
    for:
      - name
review:
  status: model-labelled
