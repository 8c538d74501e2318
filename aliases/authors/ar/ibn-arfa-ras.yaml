id: ibn-arfa-ras
name:
  ar: ابن أرفع رأس
  en: Ibn Arfa Ra's
  translit: Ibn Arfaʻ Raʼs
died: 593
prominence: 2
fields:
  - alchemist
  - poet
regions:
  - morocco
aliases:
  full:
    - علي بن موسى
  kunya:
    - أبو الحسن
  nisba:
    - الأنصاري
    - الجياني
sources:
  - work: kahhala
    at: 7/249
    for:
      - name
      - died
  - work: fihrist
    at: person_304939385
    for:
      - name
review:
  status: model-labelled
