id: rukn-al-din-al-tawusi
name:
  ar: ركن الدين الطاوسي
  en: Rukn al-Din al-Tawusi
died: 600
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - العراقي بن محمد بن العراقي
  kunya:
    - أبو الفضل
  laqab:
    - ركن الدين
  nisba:
    - القزويني
    - الطاوسي
sources:
  - work: kahhala
    at: 6/275
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/662
    for:
      - name
      - died
      - school
review:
  status: model-labelled
