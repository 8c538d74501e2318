id: khwaja-sad-al-din
name:
  ar: خواجه سعد الدين
  en: Khwaja Sa'd al-Din
died: 1008
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Hoca Sadeddin Efendi
ids:
  viaf: "13740033"
review:
  status: model-labelled
