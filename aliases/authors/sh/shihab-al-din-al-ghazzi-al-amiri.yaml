id: shihab-al-din-al-ghazzi-al-amiri
name:
  ar: شهاب الدين الغزي العامري
  en: Shihab al-Din al-Ghazzi al-Amiri
  translit: Shihāb al-Dīn al-Ghazzī al-ʻĀmirī
died: 822
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن عبد الله بن بدر
  kunya:
    - أبو نعيم
ids:
  tdv: gazzi-ahmed-b-abdullah
sources:
  - work: kahhala
    at: 1/285
    for:
      - name
      - died
  - work: hadiyya
    at: 1/122
    for:
      - name
      - died
  - work: tdv
    at: gazzi-ahmed-b-abdullah
    for:
      - name
      - died
review:
  status: model-labelled
