id: al-mutawakkil-ahmad-ibn-sulayman
name:
  ar: المتوكل أحمد بن سليمان
  en: al-Mutawakkil Ahmad ibn Sulayman
born: 500
died: 566
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - أحمد بن سليمان بن محمد
ids:
  openiti: 0566MutawakkilAhmad
  tdv: mutevekkil-alellah-ahmed-b-suleyman
sources:
  - work: kahhala
    at: 1/239
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/86
    for:
      - died
  - work: tdv
    at: mutevekkil-alellah-ahmed-b-suleyman
    for:
      - name
      - born
      - died
review:
  status: model-labelled
