id: shaykh-ughli
name:
  ar: شيخ أوغلي
  en: Shaykh Ughli
  translit: Shaykh Ūghlī
died: 9th century
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Şeyhoğlu
ids:
  tdv: seyhoglu
sources:
  - work: tdv
    at: seyhoglu
    for:
      - name
review:
  status: model-labelled
