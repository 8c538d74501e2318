id: abd-al-rahman-ibn-isa-ibn-al-jarrah
name:
  ar: عبد الرحمن بن عيسى بن الجراح
  en: Abd al-Rahman ibn Isa ibn al-Jarrah
died: about 330
prominence: 1
fields:
  - statesman
  - historian
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن عيسى بن داود بن الجراح
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/164
    for:
      - name
    says:
      died: 330
  - work: hadiyya
    at: 1/513
    for:
      - name
      - died
review:
  status: model-labelled
