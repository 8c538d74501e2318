id: izz-al-din-al-suwaydi
name:
  ar: عز الدين السويدي
  en: Izz al-Din al-Suwaydi
  translit: ʻIzz al-Dīn al-Suwaydī
born: 600
died: 690
prominence: 2
fields:
  - physician
regions:
  - syria
aliases:
  known-as:
    - ابن السويدي
  full:
    - إبراهيم بن محمد بن طرخان
  kunya:
    - أبو إسحاق
  nisba:
    - الأنصاري
ids:
  tdv: ibnus-suveydi
sources:
  - work: kahhala
    at: 1/97
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/12
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-suveydi
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90055164
    for:
      - name
review:
  status: model-labelled
