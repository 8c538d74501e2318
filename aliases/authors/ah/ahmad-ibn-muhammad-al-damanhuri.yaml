id: ahmad-ibn-muhammad-al-damanhuri
name:
  ar: أحمد بن محمد الدمنهوري
  en: Ahmad ibn Muhammad al-Damanhuri
died: 1221
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن مصطفى
  nisba:
    - الدمنهوري
    - المصري
sources:
  - work: kahhala
    at: 2/158
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/182
    for:
      - name
      - died
      - school
review:
  status: model-labelled
