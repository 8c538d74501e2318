id: ahmad-nazim
name:
  ar: أحمد نظيم
  en: Ahmad Nazim
  translit: Aḥmad Naẓīm
died: 1311
prominence: 1
fields:
  - mathematician
regions:
  - egypt
sources:
  - work: kahhala
    at: 2/196
    for:
      - name
      - died
  - work: hadiyya
    at: 1/193
    for:
      - name
      - died
review:
  status: model-labelled
