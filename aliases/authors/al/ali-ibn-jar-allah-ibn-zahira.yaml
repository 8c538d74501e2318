id: ali-ibn-jar-allah-ibn-zahira
name:
  ar: علي بن جار الله ابن ظهيرة
  en: Ali ibn Jar Allah Ibn Zahira
died: 1010
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - علي بن جار الله بن محمد بن أبي اليمن بن أبي بكر
  nisba:
    - القرشي
    - المخزومي
sources:
  - work: kahhala
    at: 7/50
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/751
    for:
      - name
      - died
      - school
review:
  status: model-labelled
