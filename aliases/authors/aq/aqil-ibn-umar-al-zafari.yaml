id: aqil-ibn-umar-al-zafari
name:
  ar: عقيل بن عمر الظفاري
  en: Aqil ibn Umar al-Zafari
born: 1001
died: 1062
prominence: 1
fields:
  - sufi
regions:
  - oman
aliases:
  full:
    - عقيل بن عمر بن عبد الله بن علي بن عمر
  kunya:
    - أبو المواهب
sources:
  - work: kahhala
    at: 6/290
    for:
      - name
      - died
  - work: hadiyya
    at: 1/665
    for:
      - name
      - born
      - died
review:
  status: model-labelled
