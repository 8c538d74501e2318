id: rawh-ibn-muhammad-al-razi
name:
  ar: روح بن محمد الرازي
  en: Rawh ibn Muhammad al-Razi
  translit: Rawḥ ibn Muḥammad al-Rāzī
died: 423
prominence: 1
school: shafii
fields:
  - jurist
  - traditionist
aliases:
  full:
    - روح بن محمد
  kunya:
    - أبو زرعة
sources:
  - work: kahhala
    at: 4/174
    for:
      - name
      - died
  - work: hadiyya
    at: 1/371
    for:
      - name
      - died
review:
  status: model-labelled
