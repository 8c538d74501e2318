id: abu-bakr-al-samani
name:
  ar: أبو بكر السمعاني
  en: Abu Bakr al-Sam'ani
  translit: Abū Bakr al-Samʻānī
born: 466
died: 510
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن منصور بن محمد
  nisba:
    - التميمي
    - المروزي
ids:
  tdv: semani-muhammed-b-mansur
sources:
  - work: kahhala
    at: 12/52
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/83
    for:
      - name
      - born
      - died
  - work: tdv
    at: semani-muhammed-b-mansur
    for:
      - name
      - born
      - died
review:
  status: model-labelled
