id: thabit-ibn-nadhir-al-qurtubi
name:
  ar: ثابت بن نذير القرطبي
  en: Thabit ibn Nadhir al-Qurtubi
  translit: Thābit ibn Nadhīr al-Qurṭubī
died: 318
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - ثابت بن نذير
sources:
  - work: kahhala
    at: 3/103
    for:
      - name
      - died
  - work: hadiyya
    at: 1/248
    for:
      - name
      - died
review:
  status: model-labelled
