id: ahmad-jawdat-pasha
name:
  ar: أحمد جودت باشا
  en: Ahmad Jawdat Pasha
  translit: Aḥmad Jawdat Bāshā
died: 1312
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Ahmed Cevdet Paşa
review:
  status: model-labelled
