id: al-akhdari
name:
  ar: الأخضري
  en: al-Akhdari
  translit: al-Akhḍarī
born: about 918
died: 953 or 983
prominence: 3
school: maliki
tradition: sunni
fields:
  - logician
regions:
  - maghrib
aliases:
  full:
    - عبد الرحمن بن محمد الصغير
  kunya:
    - أبو زيد
  nisba:
    - الأخضري
    - المالكي
ids:
  shamela: 427
  openiti: 0983IbnMuhammadSahgirAkhdari
  wikidata: Q4702171
  viaf: "31853136"
  tdv: ahdari
sources:
  - work: kahhala
    at: 5/187
    for:
      - name
      - school
  - work: hadiyya
    at: 1/546
    for:
      - name
      - school
    says:
      died: 983
  - work: tdv
    at: ahdari
    for:
      - name
    says:
      died: 983
review:
  status: model-labelled
