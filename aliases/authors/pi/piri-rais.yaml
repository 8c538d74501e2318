id: piri-rais
name:
  ar: بيري رئيس
  en: Piri Ra'is
  translit: Pīrī Raʼīs
died: about 960
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Piri Reis
ids:
  tdv: piri-reis
review:
  status: model-labelled
