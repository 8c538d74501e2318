id: isa-ibn-abd-al-aziz-al-iskandarani
name:
  ar: عيسى بن عبد العزيز الإسكندراني
  en: Isa ibn Abd al-Aziz al-Iskandarani
  translit: ʻĪsá ibn ʻAbd al-ʻAzīz al-Iskandarānī
born: 550
died: 629
prominence: 2
school: maliki
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - عيسى بن عبد العزيز بن عيسى
  kunya:
    - أبو القاسم
  laqab:
    - موفق الدين
  nisba:
    - اللخمي
ids:
  tdv: iskenderani-isa-b-abdulaziz
sources:
  - work: kahhala
    at: 8/26
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/808
    for:
      - name
      - born
      - died
  - work: tdv
    at: iskenderani-isa-b-abdulaziz
    for:
      - name
      - died
  - work: fihrist
    at: person_90051008
    for:
      - name
review:
  status: model-labelled
