id: ahmad-al-ahsai
name:
  ar: أحمد الأحسائي
  en: Ahmad al-Ahsa'i
  translit: Aḥmad al-Aḥsāʼī
born: 1166
died: 1241
prominence: 3
fields:
  - theologian
  - philosopher
regions:
  - iraq
  - iran
aliases:
  full:
    - أحمد بن زين الدين
ids:
  viaf: "40730685"
  tdv: ahsai
sources:
  - work: kahhala
    at: 1/228
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/185
    for:
      - name
      - born
      - died
  - work: tdv
    at: ahsai
    for:
      - died
review:
  status: model-labelled
