id: fakhr-al-din-ali-safi
name:
  ar: فخر الدين علي صفي
  en: Fakhr al-Din Ali Safi
died: 939
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - علي بن حسين
  nisba:
    - الكاشفي
ids:
  viaf: "90077852"
  tdv: safi-fahreddin
sources:
  - work: hadiyya
    at: 1/743
    for:
      - died
  - work: tdv
    at: safi-fahreddin
    for:
      - died
review:
  status: model-labelled
