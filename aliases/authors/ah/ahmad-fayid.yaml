id: ahmad-fayid
name:
  ar: أحمد فايد
  en: Ahmad Fayid
  translit: Aḥmad Fāyid
died: 1300
prominence: 1
fields:
  - translator
  - mathematician
regions:
  - egypt
sources:
  - work: kahhala
    at: 2/43
    for:
      - name
      - died
  - work: hadiyya
    at: 1/190
    for:
      - name
      - died
review:
  status: model-labelled
