id: al-khalil-ibn-ahmad-al-sijzi
name:
  ar: الخليل بن أحمد السجزي
  en: al-Khalil ibn Ahmad al-Sijzi
  translit: al-Khalīl ibn Aḥmad al-Sijzī
died: 378
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - الخليل بن أحمد بن محمد
  kunya:
    - أبو سعيد
sources:
  - work: kahhala
    at: 4/113
    for:
      - name
      - died
  - work: hadiyya
    at: 1/350
    for:
      - name
      - died
review:
  status: model-labelled
