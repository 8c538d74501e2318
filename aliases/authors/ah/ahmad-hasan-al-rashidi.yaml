id: ahmad-hasan-al-rashidi
name:
  ar: أحمد حسن الرشيدي
  en: Ahmad Hasan al-Rashidi
  translit: Aḥmad Ḥasan al-Rashīdī
died: 1282
prominence: 2
fields:
  - physician
  - translator
regions:
  - egypt
aliases:
  full:
    - أحمد بن حسن بن علي
sources:
  - work: kahhala
    at: 1/194
    for:
      - name
      - died
  - work: hadiyya
    at: 1/189
    for:
      - name
      - died
review:
  status: model-labelled
