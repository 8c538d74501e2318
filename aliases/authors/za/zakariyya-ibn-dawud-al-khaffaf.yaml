id: zakariyya-ibn-dawud-al-khaffaf
name:
  ar: زكريا بن داود الخفاف
  en: Zakariyya ibn Dawud al-Khaffaf
died: 286
prominence: 1
fields:
  - traditionist
  - exegete
regions:
  - khurasan
aliases:
  full:
    - زكريا بن داود بن بكر
  kunya:
    - أبو يحيى
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 4/182
    for:
      - name
      - died
  - work: hadiyya
    at: 1/373
    for:
      - name
      - died
review:
  status: model-labelled
