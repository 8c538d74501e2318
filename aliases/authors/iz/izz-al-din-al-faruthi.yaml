id: izz-al-din-al-faruthi
name:
  ar: عز الدين الفاروثي
  en: Izz al-Din al-Faruthi
  translit: ʻIzz al-Dīn al-Fārūthī
died: 694
prominence: 2
fields:
  - sufi
  - reciter
regions:
  - iraq
aliases:
  full:
    - أحمد بن إبراهيم بن عمر
  kunya:
    - أبو العباس
  nisba:
    - الواسطي
ids:
  openiti: 0694CizzDinFaruthi
sources:
  - work: kahhala
    at: 1/138
    for:
      - name
      - died
  - work: hadiyya
    at: 1/101
    for:
      - name
      - died
  - work: openiti
    at: 0694CizzDinFaruthi
    for:
      - name
      - died
review:
  status: model-labelled
