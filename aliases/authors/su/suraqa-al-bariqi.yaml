id: suraqa-al-bariqi
name:
  ar: سراقة البارقي
  en: Suraqa al-Bariqi
  translit: Surāqah al-Bāriqī
died: 79
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - سراقة بن مرداس بن أسماء
  nisba:
    - الأزدي
ids:
  tdv: suraka-el-bariki
sources:
  - work: kahhala
    at: 4/207
    for:
      - name
      - died
  - work: tdv
    at: suraka-el-bariki
    for:
      - name
    says:
      died: 78
review:
  status: model-labelled
