id: ahmad-amin
name:
  ar: أحمد أمين
  en: Ahmad Amin
  translit: Aḥmad Amīn
born: 1304
died: 1373
prominence: 3
fields:
  - historian
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد أمين بن إبراهيم
ids:
  openiti: 1373AhmadAmin
  lc: n50058046
sources:
  - work: kahhala
    at: 1/168
    for:
      - name
      - died
    says:
      born: 1295
review:
  status: model-labelled
