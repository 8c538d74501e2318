id: abd-al-malik-ibn-al-majishun
name:
  ar: عبد الملك بن الماجشون
  en: Abd al-Malik ibn al-Majishun
  translit: ʻAbd al-Malik ibn al-Mājishūn
died: 212
prominence: 3
school: maliki
fields:
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - ابن الماجشون
  full:
    - عبد الملك بن عبد العزيز بن عبد الله
  kunya:
    - أبو مروان
  nisba:
    - المدني
ids:
  tdv: ibnul-macisun
sources:
  - work: kahhala
    at: 6/184
    for:
      - name
      - died
  - work: hadiyya
    at: 1/623
    for:
      - name
      - died
  - work: tdv
    at: ibnul-macisun
    for:
      - name
      - died
review:
  status: model-labelled
