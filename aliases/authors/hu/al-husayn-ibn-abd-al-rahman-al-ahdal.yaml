id: al-husayn-ibn-abd-al-rahman-al-ahdal
name:
  ar: الحسين بن عبد الرحمن الأهدل
  en: al-Husayn ibn Abd al-Rahman al-Ahdal
  translit: al-Ḥusayn ibn ʻAbd al-Raḥmān al-Ahdal
born: 779
died: 855
prominence: 2
school: shafii
fields:
  - historian
  - theologian
regions:
  - yemen
aliases:
  known-as:
    - ابن الأهدل
  full:
    - الحسين بن عبد الرحمن بن محمد
  laqab:
    - بدر الدين
  nisba:
    - الحسيني
ids:
  openiti: 0855HusaynIbnAbdRahmanAhdal
  tdv: ibnul-ehdel
sources:
  - work: kahhala
    at: 4/15
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/315
    for:
      - name
      - died
  - work: openiti
    at: 0855HusaynIbnAbdRahmanAhdal
    for:
      - name
      - died
  - work: tdv
    at: ibnul-ehdel
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90056163
    for:
      - name
review:
  status: model-labelled
