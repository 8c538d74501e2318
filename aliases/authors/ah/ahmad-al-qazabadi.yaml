id: ahmad-al-qazabadi
name:
  ar: أحمد القازآبادي
  en: Ahmad al-Qazabadi
  translit: Aḥmad al-Qāzābādī
died: 1163
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن محمد بن إسحاق
  kunya:
    - أبو النافع
ids:
  tdv: kazabadi
sources:
  - work: kahhala
    at: 2/81
    for:
      - name
      - died
  - work: hadiyya
    at: 1/175
    for:
      - name
      - died
  - work: tdv
    at: kazabadi
    for:
      - name
      - died
review:
  status: model-labelled
