id: nur-al-din-al-shattanufi
name:
  ar: نور الدين الشطنوفي
  en: Nur al-Din al-Shattanufi
  translit: Nūr al-Dīn al-Shaṭṭanūfī
died: 713
prominence: 2
school: shafii
fields:
  - reciter
  - sufi
regions:
  - egypt
aliases:
  full:
    - علي بن يوسف بن حريز
  kunya:
    - أبو الحسن
  nisba:
    - اللخمي
ids:
  openiti: 0713IbnYusufShattanawfi
sources:
  - work: kahhala
    at: 7/264
    for:
      - name
      - died
  - work: hadiyya
    at: 1/716
    for:
      - name
      - died
  - work: openiti
    at: 0713IbnYusufShattanawfi
    for:
      - name
      - died
  - work: fihrist
    at: person_46617071
    for:
      - name
review:
  status: model-labelled
