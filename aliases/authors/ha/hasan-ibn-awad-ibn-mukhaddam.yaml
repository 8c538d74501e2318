id: hasan-ibn-awad-ibn-mukhaddam
name:
  ar: حسن بن عوض بن مخدم
  en: Hasan ibn Awad ibn Mukhaddam
born: 1260
died: 1331
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - حسن بن عوض
sources:
  - work: kahhala
    at: 3/267
    for:
      - name
      - born
      - died
review:
  status: model-labelled
