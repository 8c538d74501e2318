id: abu-nuaym-al-istarabadhi
name:
  ar: أبو نعيم الإستراباذي
  en: Abu Nu'aym al-Istarabadhi
  translit: Abū Nuʻaym al-Istarābādhī
born: 242
died: 323
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - iran
aliases:
  known-as:
    - أبو نعيم الجرجاني
  full:
    - عبد الملك بن محمد بن عدي
  nisba:
    - الجرجاني
ids:
  tdv: ebu-nuaym-el-curcani
sources:
  - work: kahhala
    at: 6/191
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/624
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-nuaym-el-curcani
    for:
      - name
      - born
      - died
review:
  status: model-labelled
