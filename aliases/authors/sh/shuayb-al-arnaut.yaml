id: shuayb-al-arnaut
name:
  ar: شعيب الأرناؤوط
  en: Shu'ayb al-Arna'ut
  translit: Shuʻayb al-Arnāʼūṭ
born: about 1346
died: 1438
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - syria
aliases:
  known-as:
    - شعيب الأرنؤوط
    - الأرناؤوط
  full:
    - شعيب بن محرم
  nisba:
    - الأرناؤوط
    - الأرنؤوط
note: Editor of hadith collections in Damascus and Amman, not Abd al-Qadir al-Arna'ut.
review:
  status: model-labelled
