id: ahmad-hasan-al-zayyat
name:
  ar: أحمد حسن الزيات
  en: Ahmad Hasan al-Zayyat
  translit: Aḥmad Ḥasan al-Zayyāt
born: 1302
died: 1388
prominence: 3
fields:
  - litterateur
regions:
  - egypt
aliases:
  nisba:
    - الزيات
ids:
  shamela: 2279
  lc: n83055279
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
