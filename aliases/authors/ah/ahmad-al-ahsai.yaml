id: ahmad-al-ahsai
name:
  ar: أحمد الأحسائي
  en: Ahmad al-Ahsa'i
  translit: Aḥmad al-Aḥsāʼī
born: 1166
died: 1241
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
