id: muhammad-al-fadali
name:
  ar: محمد الفضالي
  en: Muhammad al-Fadali
  translit: Muḥammad al-Faḍālī
died: 1236
prominence: 2
school: shafii
fields:
  - theologian
regions:
  - egypt
ids:
  tdv: fedali
sources:
  - work: kahhala
    at: 10/60
    for:
      - name
      - died
  - work: kahhala
    at: 11/127
    for:
      - name
      - died
  - work: hadiyya
    at: 2/360
    for:
      - name
    says:
      died: 1136
  - work: tdv
    at: fedali
    for:
      - name
      - died
review:
  status: model-labelled
