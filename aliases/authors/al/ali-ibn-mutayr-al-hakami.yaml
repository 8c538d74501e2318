id: ali-ibn-mutayr-al-hakami
name:
  ar: علي بن مطير الحكمي
  en: Ali ibn Mutayr al-Hakami
died: 1041
prominence: 1
school: shafii
fields:
  - jurist
  - exegete
regions:
  - yemen
aliases:
  full:
    - علي بن محمد بن أبي بكر بن إبراهيم بن أبي القاسم
  nisba:
    - الحكمي
    - اليمني
sources:
  - work: kahhala
    at: 7/186
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/755
    for:
      - name
      - died
      - school
review:
  status: model-labelled
