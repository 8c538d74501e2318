id: thabit-ibn-abi-thabit
name:
  ar: ثابت بن أبي ثابت
  en: Thabit ibn Abi Thabit
died: about 250
prominence: 2
aliases:
  kunya:
    - أبو محمد
ids:
  shamela: 1775
  tdv: sabit-b-ebu-sabit
note: A lexicographer of the third century AH, whom Shamela misplaces in the thirteenth.
sources:
  - work: hadiyya
    at: 1/248
    for:
      - name
      - died
  - work: tdv
    at: sabit-b-ebu-sabit
    for:
      - name
disagreements:
  - about: died
    shamela: 1775
    reason: He was a pupil of Abu Ubayd, in the third century; the catalogue has the thirteenth.
review:
  status: model-labelled
