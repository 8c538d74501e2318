id: taqi-al-din-al-shumunni
name:
  ar: تقي الدين الشمني
  en: Taqi al-Din al-Shumunni
  translit: Taqī al-Dīn al-Shumunnī
died: 872
prominence: 2
school: hanafi
fields:
  - grammarian
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن محمد
  kunya:
    - أبو العباس
ids:
  tdv: sumunni
sources:
  - work: kahhala
    at: 2/149
    for:
      - name
      - died
  - work: hadiyya
    at: 1/132
    for:
      - name
      - died
  - work: tdv
    at: sumunni
    for:
      - name
      - died
review:
  status: model-labelled
