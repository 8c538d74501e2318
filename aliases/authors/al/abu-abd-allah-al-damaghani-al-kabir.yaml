id: abu-abd-allah-al-damaghani-al-kabir
name:
  ar: أبو عبد الله الدامغاني الكبير
  en: Abu Abd Allah al-Damaghani al-Kabir
  translit: Abū ʻAbd Allāh al-Dāmaghānī al-Kabīr
born: 398
died: 478
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن محمد
ids:
  tdv: damegani
sources:
  - work: kahhala
    at: 11/48
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/74
    for:
      - name
      - born
      - died
  - work: tdv
    at: damegani
    for:
      - name
      - died
review:
  status: model-labelled
