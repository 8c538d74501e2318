id: ahmad-al-hulwani-al-khaliji
name:
  ar: أحمد الحلواني الخليجي
  en: Ahmad al-Hulwani al-Khaliji
  translit: Aḥmad al-Ḥulwānī al-Khalījī
born: 1249
died: 1308
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد بن إسماعيل
  laqab:
    - شهاب الدين
sources:
  - work: kahhala
    at: 1/146
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/192
    for:
      - name
      - died
review:
  status: model-labelled
