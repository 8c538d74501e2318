id: yaqub-al-charkhi
name:
  ar: يعقوب الجرخي
  en: Ya'qub al-Charkhi
died: 851
prominence: 2
regions:
  - central-asia
ids:
  tdv: yakub-i-cerhi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
