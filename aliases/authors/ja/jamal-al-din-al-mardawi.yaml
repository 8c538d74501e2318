id: jamal-al-din-al-mardawi
name:
  ar: جمال الدين المرداوي
  en: Jamal al-Din al-Mardawi
  translit: Jamāl al-Dīn al-Mardāwī
born: 700
died: 769
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - يوسف بن محمد بن عبد الله
  kunya:
    - أبو المحاسن
ids:
  tdv: merdavi-yusuf-b-muhammed
sources:
  - work: kahhala
    at: 13/330
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/557
    for:
      - name
    says:
      died: 763
  - work: tdv
    at: merdavi-yusuf-b-muhammed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
