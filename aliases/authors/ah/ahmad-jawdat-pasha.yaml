id: ahmad-jawdat-pasha
name:
  ar: أحمد جودت باشا
  en: Ahmad Jawdat Pasha
  translit: Aḥmad Jawdat Bāshā
born: 1238
died: 1312
prominence: 3
fields:
  - historian
  - jurist
  - statesman
regions:
  - anatolia
aliases:
  regional:
    - Ahmed Cevdet Paşa
sources:
  - work: kahhala
    at: 1/184
    for:
      - born
      - died
  - work: hadiyya
    at: 1/194
    for:
      - name
      - born
      - died
review:
  status: model-labelled
