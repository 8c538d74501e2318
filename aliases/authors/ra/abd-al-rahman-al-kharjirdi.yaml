id: abd-al-rahman-al-kharjirdi
name:
  ar: عبد الرحمن الخرجردي
  en: Abd al-Rahman al-Kharjirdi
died: 548
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن محمد بن أحمد بن محمد بن منصور
  kunya:
    - أبو نصر
  nisba:
    - الخرجردي
sources:
  - work: kahhala
    at: 5/170
    for:
      - name
      - died
  - work: hadiyya
    at: 1/519
    for:
      - name
      - died
      - school
review:
  status: model-labelled
