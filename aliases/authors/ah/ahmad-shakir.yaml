id: ahmad-shakir
name:
  ar: أحمد شاكر
  en: Ahmad Shakir
  translit: Aḥmad Shākir
born: 1309
died: 1377
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - أحمد محمد شاكر
  full:
    - أحمد بن محمد شاكر
  kunya:
    - أبو الأشبال
ids:
  shamela: 1145
  openiti: 1377AhmadMuhammadShakir
note: Egyptian judge and editor of hadith texts, elder brother of Mahmud Shakir.
sources:
  - work: kahhala
    at: 13/368
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
