id: ahmad-ibn-abd-al-rahman-al-wusabi
name:
  ar: أحمد بن عبد الرحمن الوصابي
  en: Ahmad ibn Abd al-Rahman al-Wusabi
born: 702
died: 769
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - أحمد بن عبد الرحمن بن عمر بن محمد بن سلمة
  nisba:
    - الحبيشي
    - الوصابي
sources:
  - work: kahhala
    at: 1/267
    for:
      - name
      - born
      - died
review:
  status: model-labelled
