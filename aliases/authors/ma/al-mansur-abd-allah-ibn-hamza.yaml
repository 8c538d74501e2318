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
ids:
  tdv: mansur-billah-abdullah-b-hamza
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
