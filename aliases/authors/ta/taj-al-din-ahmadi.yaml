id: taj-al-din-ahmadi
name:
  ar: تاج الدين أحمدي
  en: Taj al-Din Ahmadi
died: 815
prominence: 2
regions:
  - anatolia
ids:
  tdv: ahmedi
sources:
  - work: tdv
    at: ahmedi
    for:
      - died
review:
  status: model-labelled
