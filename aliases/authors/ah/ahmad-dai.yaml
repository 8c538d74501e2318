id: ahmad-dai
name:
  ar: أحمد داعي
  en: Ahmad Da'i
  translit: Aḥmad Dāʻī
died: after 824
prominence: 2
fields:
  - poet
  - translator
regions:
  - anatolia
aliases:
  regional:
    - Ahmed-i Dâî
ids:
  tdv: ahmed-i-dai
sources:
  - work: tdv
    at: ahmed-i-dai
    for:
      - name
review:
  status: model-labelled
