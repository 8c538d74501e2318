id: al-mutawakkil-ahmad-ibn-sulayman
name:
  ar: المتوكل أحمد بن سليمان
  en: al-Mutawakkil Ahmad ibn Sulayman
died: 566
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
ids:
  openiti: 0566MutawakkilAhmad
  tdv: mutevekkil-alellah-ahmed-b-suleyman
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
