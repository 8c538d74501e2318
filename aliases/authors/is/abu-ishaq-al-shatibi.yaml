id: abu-ishaq-al-shatibi
name:
  ar: أبو إسحاق الشاطبي
  en: Abu Ishaq al-Shatibi
  translit: Abū Isḥāq al-Shāṭibī
died: 790
prominence: 4
school: maliki
tradition: sunni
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
note: Jurist of Granada and theorist of the aims of the law, not the Quran reader al-Shatibi.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
