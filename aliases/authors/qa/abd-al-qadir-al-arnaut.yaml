id: abd-al-qadir-al-arnaut
name:
  ar: عبد القادر الأرناؤوط
  en: Abd al-Qadir al-Arna'ut
  translit: ʻAbd al-Qādir al-Arnāʼūṭ
born: about 1347
died: 1425
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - syria
aliases:
  nisba:
    - الأرناؤوط
    - الأرنؤوط
note: Kosovo-born hadith editor of Damascus, not Shu'ayb al-Arna'ut.
review:
  status: model-labelled
