id: kamal-al-din-al-nashai
name:
  ar: كمال الدين النشائي
  en: Kamal al-Din al-Nasha'i
  translit: Kamāl al-Dīn al-Nashāʼī
born: 691
died: 757
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن عمر بن أحمد
  kunya:
    - أبو العباس
  nisba:
    - المدلجي
sources:
  - work: kahhala
    at: 2/27
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/111
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_f3131
    for:
      - name
review:
  status: model-labelled
