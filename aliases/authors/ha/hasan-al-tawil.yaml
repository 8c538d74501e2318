id: hasan-al-tawil
name:
  ar: حسن الطويل
  en: Hasan al-Tawil
born: 1250
died: 1317
prominence: 1
school: maliki
fields:
  - philosopher
regions:
  - egypt
aliases:
  full:
    - حسن بن أحمد بن علي
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 3/202
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
