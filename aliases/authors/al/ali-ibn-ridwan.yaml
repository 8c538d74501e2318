id: ali-ibn-ridwan
name:
  ar: علي بن رضوان
  en: Ali ibn Ridwan
died: 453 or 460
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - ابن رضوان المصري
  full:
    - علي بن رضوان بن علي
  kunya:
    - أبو الحسن
ids:
  openiti: 0453CaliIbnRidwan
  tdv: ibn-ridvan-ali
sources:
  - work: kahhala
    at: 7/94
    for:
      - name
      - aliases
    says:
      died: 453
  - work: hadiyya
    at: 1/689
    for:
      - name
    says:
      died: 453
  - work: tdv
    at: ibn-ridvan-ali
    for:
      - name
    says:
      died: 460
review:
  status: model-labelled
