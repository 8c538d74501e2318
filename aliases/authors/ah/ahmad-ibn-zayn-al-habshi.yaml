id: ahmad-ibn-zayn-al-habshi
name:
  ar: أحمد بن زين الحبشي
  en: Ahmad ibn Zayn al-Habshi
born: 1069
died: 1144 or 1145
prominence: 2
school: shafii
aliases:
  full:
    - أحمد بن زين بن علوي
  nisba:
    - الحبشي
    - الحضرمي
    - الشافعي
sources:
  - work: kahhala
    at: 1/228
    for:
      - name
      - born
    says:
      died: 1145
review:
  status: model-labelled
