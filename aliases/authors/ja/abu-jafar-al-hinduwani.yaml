id: abu-jafar-al-hinduwani
name:
  ar: أبو جعفر الهندواني
  en: Abu Ja'far al-Hinduwani
  translit: Abū Jaʻfar al-Hinduwānī
died: 362
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن عبد الله بن محمد
  nisba:
    - البلخي
ids:
  tdv: hinduvani
sources:
  - work: kahhala
    at: 10/244
    for:
      - name
      - died
  - work: hadiyya
    at: 2/47
    for:
      - name
      - died
  - work: tdv
    at: hinduvani
    for:
      - name
      - died
review:
  status: model-labelled
