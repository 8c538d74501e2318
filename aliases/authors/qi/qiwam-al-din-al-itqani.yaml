id: qiwam-al-din-al-itqani
name:
  ar: قوام الدين الإتقاني
  en: Qiwam al-Din al-Itqani
  translit: Qiwām al-Dīn al-Itqānī
born: 685
died: 758
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أمير كاتب بن أمير عمر
  nisba:
    - الفارابي
ids:
  tdv: itkani
sources:
  - work: kahhala
    at: 8/155
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 3/4
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/839
    for:
      - name
      - born
      - died
  - work: tdv
    at: itkani
    for:
      - name
      - died
review:
  status: model-labelled
