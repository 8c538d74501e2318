id: al-qifti
name:
  ar: جمال الدين القفطي
  en: Jamal al-Din al-Qifti
  translit: Jamāl al-Dīn al-Qifṭī
born: 568
died: 646
prominence: 3
fields:
  - historian
regions:
  - egypt
  - syria
aliases:
  known-as:
    - القفطي
    - ابن القفطي
  full:
    - علي بن يوسف بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - جمال الدين
  nisba:
    - القفطي
    - الشيباني
ids:
  shamela: 684
  openiti: 0646IbnQifti
  wikidata: Q2481432
  tdv: ibnul-kifti
sources:
  - work: kahhala
    at: 7/263
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/709
    for:
      - name
      - born
      - died
  - work: zirikli
    at: القفطي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-kifti
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
