id: imad-al-din-al-isnawi
name:
  ar: عماد الدين الإسنوي
  en: Imad al-Din al-Isnawi
  translit: ʻImād al-Dīn al-Isnawī
born: 695
died: 764
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن الحسن بن علي
  nisba:
    - الأموي
sources:
  - work: kahhala
    at: 9/204
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/162
    for:
      - name
      - born
      - died
review:
  status: model-labelled
