id: shams-al-din-al-bisati
name:
  ar: شمس الدين البساطي
  en: Shams al-Din al-Bisati
  translit: Shams al-Dīn al-Bisāṭī
died: 842
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن عثمان
  kunya:
    - أبو عبد الله
ids:
  tdv: bisati
sources:
  - work: kahhala
    at: 8/291
    for:
      - name
      - died
  - work: hadiyya
    at: 2/192
    for:
      - name
      - died
  - work: tdv
    at: bisati
    for:
      - name
      - died
review:
  status: model-labelled
