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
sources:
  - work: hadiyya
    at: 2/264
    for:
      - name
      - died
review:
  status: model-labelled
