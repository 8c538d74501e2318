id: shihab-al-din-al-ghunaymi
name:
  ar: شهاب الدين الغنيمي
  en: Shihab al-Din al-Ghunaymi
born: 964
died: 1044
prominence: 2
school: hanafi
fields:
  - grammarian
  - theologian
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن علي
  laqab:
    - شهاب الدين
  nisba:
    - الغنيمي
    - الأنصاري
    - الخزرجي
    - المصري
sources:
  - work: kahhala
    at: 2/132
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/158
    for:
      - name
      - died
      - school
review:
  status: model-labelled
