id: musa-ibn-ismail-al-tabudhaki
name:
  ar: موسى بن إسماعيل التبوذكي
  en: Musa ibn Isma'il al-Tabudhaki
  translit: Mūsá ibn Ismāʻīl al-Tabūdhakī
died: 223
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - موسى بن إسماعيل
  kunya:
    - أبو سلمة
  nisba:
    - المنقري
    - البصري
ids:
  tdv: tebuzeki
sources:
  - work: hadiyya
    at: 2/477
    for:
      - name
    says:
      died: 221
  - work: tdv
    at: tebuzeki
    for:
      - name
      - died
review:
  status: model-labelled
