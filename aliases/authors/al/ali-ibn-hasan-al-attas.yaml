id: ali-ibn-hasan-al-attas
name:
  ar: علي بن حسن العطاس
  en: Ali ibn Hasan al-Attas
born: 1121
died: 1172
prominence: 2
fields:
  - sufi
  - poet
regions:
  - yemen
aliases:
  full:
    - علي بن حسن
  nisba:
    - الحضرمي
sources:
  - work: kahhala
    at: 7/63
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/767
    for:
      - name
review:
  status: model-labelled
