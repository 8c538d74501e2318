id: sharaf-al-din-al-ghazzi
name:
  ar: شرف الدين الغزي
  en: Sharaf al-Din al-Ghazzi
  translit: Sharaf al-Dīn al-Ghazzī
died: 799
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عيسى بن عثمان بن عيسى
sources:
  - work: kahhala
    at: 8/28
    for:
      - name
      - died
  - work: hadiyya
    at: 1/809
    for:
      - name
      - died
review:
  status: model-labelled
