id: dawud-al-rahmani
name:
  ar: داود الرحماني
  en: Dawud al-Rahmani
died: 1078
prominence: 1
school: shafii
fields:
  - jurist
  - sufi
regions:
  - egypt
aliases:
  full:
    - داود بن سليمان بن علوان بن نور الدين بن عبد الله
  nisba:
    - الرحماني
    - المصري
sources:
  - work: kahhala
    at: 4/137
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/362
    for:
      - name
      - died
      - school
review:
  status: model-labelled
