id: sharaf-al-din-al-munawi
name:
  ar: شرف الدين المناوي
  en: Sharaf al-Din al-Munawi
  translit: Sharaf al-Dīn al-Munāwī
born: 798
died: 871
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - يحيى بن محمد بن محمد
  kunya:
    - أبو زكريا
  nisba:
    - الحدادي
ids:
  tdv: munavi-yahya-b-muhammed
sources:
  - work: kahhala
    at: 13/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/528
    for:
      - name
      - born
      - died
  - work: tdv
    at: munavi-yahya-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
