id: muadh-al-harra
name:
  ar: معاذ الهراء
  en: Mu'adh al-Harra
  translit: Muʻādh al-Harrāʼ
died: 187
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - معاذ بن مسلم
  kunya:
    - أبو مسلم
  nisba:
    - الكوفي
ids:
  tdv: muaz-b-muslim-el-herra
sources:
  - work: kahhala
    at: 12/301
    for:
      - name
      - died
  - work: tdv
    at: muaz-b-muslim-el-herra
    for:
      - name
      - died
review:
  status: model-labelled
