id: abd-al-rahman-ibn-mustafa-al-aydarus
name:
  ar: عبد الرحمن بن مصطفى العيدروس
  en: Abd al-Rahman ibn Mustafa al-Aydarus
born: 1135
died: 1192
prominence: 2
school: shafii
fields:
  - sufi
  - poet
regions:
  - yemen
  - egypt
aliases:
  full:
    - عبد الرحمن بن مصطفى بن شيخ بن مصطفى
  laqab:
    - وجيه الدين
  nisba:
    - اليمني
    - الحسيني
sources:
  - work: kahhala
    at: 5/195
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/554
    for:
      - name
      - died
      - school
review:
  status: model-labelled
