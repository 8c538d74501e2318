id: ahmad-ibn-muhammad-al-khalili
name:
  ar: أحمد بن محمد الخليلي
  en: Ahmad ibn Muhammad al-Khalili
born: 733
died: 805
prominence: 1
fields:
  - traditionist
regions:
  - palestine
aliases:
  full:
    - أحمد بن محمد بن عثمان
  laqab:
    - شهاب الدين
  nisba:
    - الخليلي
    - المقدسي
sources:
  - work: kahhala
    at: 2/127
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/118
    for:
      - name
      - born
      - died
review:
  status: model-labelled
