id: al-akhfash-al-asghar
name:
  ar: الأخفش الأصغر
  en: al-Akhfash al-Asghar
died: 315
prominence: 2
regions:
  - iraq
teachers:
  - al-mubarrad
  - thalab
aliases:
  known-as:
    - الأخفش الصغير
  full:
    - علي بن سليمان بن الفضل
  kunya:
    - أبو الحسن
ids:
  shamela: 1169
  openiti: 0315AkhfashAsghar
  tdv: ahfes-el-asgar
sources:
  - work: kahhala
    at: 7/104
    for:
      - died
  - work: hadiyya
    at: 1/676
    for:
      - name
      - died
  - work: tdv
    at: ahfes-el-asgar
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
