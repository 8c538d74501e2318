id: ahmad-al-gharqawi
name:
  ar: أحمد الغرقاوي
  en: Ahmad al-Gharqawi
  translit: Aḥmad al-Gharqāwī
died: 1101
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد
  nisba:
    - الفيومي
sources:
  - work: kahhala
    at: 1/152
    for:
      - name
      - died
  - work: hadiyya
    at: 1/162
    for:
      - name
      - died
review:
  status: model-labelled
