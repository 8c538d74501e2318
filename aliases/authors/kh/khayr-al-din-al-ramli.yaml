id: khayr-al-din-al-ramli
name:
  ar: خير الدين الرملي
  en: Khayr al-Din al-Ramli
born: 993
died: 1081
prominence: 2
school: hanafi
regions:
  - palestine
ids:
  tdv: remli-hayreddin-b-ahmed
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
