id: abu-ishaq-al-shatibi
name:
  ar: أبو إسحاق الشاطبي
  en: Abu Ishaq al-Shatibi
  translit: Abū Isḥāq al-Shāṭibī
died: 790
prominence: 4
school: maliki
tradition: sunni
fields:
  - legal-theorist
  - jurist
regions:
  - andalus
teachers:
  - al-sharif-al-tilimsani
aliases:
  known-as:
    - الشاطبي
    - الشاطبي الأصولي النحوي
  full:
    - إبراهيم بن موسى بن محمد
  kunya:
    - أبو إسحاق
  nisba:
    - الشاطبي
    - اللخمي
    - الغرناطي
    - المالكي
ids:
  shamela: 68
  openiti: 0790IbnMusaGharnatiShatibi
  wikidata: Q2621743
  viaf: "88033962"
  tdv: satibi-ibrahim-b-musa
note: Jurist of Granada and theorist of the aims of the law, not the Qur'an reader al-Shatibi.
sources:
  - work: kahhala
    at: 1/118
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/18
    for:
      - name
      - died
      - school
  - work: tdv
    at: satibi-ibrahim-b-musa
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
