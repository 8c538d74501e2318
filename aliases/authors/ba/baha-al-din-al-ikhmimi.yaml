id: baha-al-din-al-ikhmimi
name:
  ar: بهاء الدين الإخميمي
  en: Baha al-Din al-Ikhmimi
  translit: Bahāʼ al-Dīn al-Ikhmīmī
died: 764
prominence: 2
school: shafii
fields:
  - theologian
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن عبد الرحمن
  nisba:
    - المراغي
ids:
  openiti: 0764BahaDinIkhmimi
sources:
  - work: kahhala
    at: 6/222
    for:
      - name
      - died
  - work: hadiyya
    at: 1/638
    for:
      - name
      - died
  - work: openiti
    at: 0764BahaDinIkhmimi
    for:
      - name
      - died
  - work: kahhala
    at: 13/129
    for:
      - name
      - died
  - work: hadiyya
    at: 2/503
    for:
      - name
      - died
review:
  status: model-labelled
