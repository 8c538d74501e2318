id: al-rai-al-numayri
name:
  ar: الراعي النميري
  en: al-Ra'i al-Numayri
  translit: al-Rāʻī al-Numayrī
died: about 90
prominence: 2
fields:
  - poet
aliases:
  full:
    - عبيد بن حصين بن معاوية
  kunya:
    - أبو جندل
ids:
  openiti: 0090RaciNumayriShacir
sources:
  - work: openiti
    at: 0090RaciNumayriShacir
    for:
      - name
review:
  status: model-labelled
