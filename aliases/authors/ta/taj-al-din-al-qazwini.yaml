id: taj-al-din-al-qazwini
name:
  ar: تاج الدين القزويني
  en: Taj al-Din al-Qazwini
  translit: Tāj al-Dīn al-Qazwīnī
died: 745
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن أحمد
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/181
    for:
      - name
      - died
  - work: hadiyya
    at: 1/719
    for:
      - name
      - died
review:
  status: model-labelled
