id: ali-ibn-babawayh-al-qummi
name:
  ar: علي بن بابويه القمي
  en: Ali ibn Babawayh al-Qummi
  translit: ʻAlī ibn Bābawayh al-Qummī
died: 329
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - traditionist
regions:
  - iran
aliases:
  known-as:
    - ابن بابويه
  full:
    - علي بن الحسين بن موسى بن بابويه
  kunya:
    - أبو الحسن
ids:
  openiti: 0329IbnBabawayhAli
  tdv: ibn-babeveyh-ebul-hasan
sources:
  - work: kahhala
    at: 7/81
    for:
      - name
      - died
  - work: hadiyya
    at: 1/678
    for:
      - name
      - died
  - work: tdv
    at: ibn-babeveyh-ebul-hasan
    for:
      - name
      - died
  - work: openiti
    at: 0329IbnBabawayhAli
    for:
      - name
      - died
review:
  status: model-labelled
