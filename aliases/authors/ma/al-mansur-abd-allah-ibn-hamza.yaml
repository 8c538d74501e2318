id: al-mansur-abd-allah-ibn-hamza
name:
  ar: المنصور عبد الله بن حمزة
  en: al-Mansur Abd Allah ibn Hamza
born: 561
died: 614
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - عبد الله بن حمزة بن سليمان
ids:
  tdv: mansur-billah-abdullah-b-hamza
sources:
  - work: kahhala
    at: 6/50
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/458
    for:
      - name
      - died
      - school
  - work: tdv
    at: mansur-billah-abdullah-b-hamza
    for:
      - name
      - died
review:
  status: model-labelled
