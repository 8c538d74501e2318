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
review:
  status: model-labelled
