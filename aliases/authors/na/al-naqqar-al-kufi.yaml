id: al-naqqar-al-kufi
name:
  ar: النقار الكوفي
  en: al-Naqqar al-Kufi
  translit: al-Naqqār al-Kūfī
died: 4th century
prominence: 1
fields:
  - reciter
  - grammarian
regions:
  - iraq
aliases:
  full:
    - الحسن بن داود بن الحسن
  kunya:
    - أبو علي
  nisba:
    - القرشي
sources:
  - work: kahhala
    at: 3/223
    for:
      - name
    says:
      died: 352
  - work: hadiyya
    at: 1/270
    for:
      - name
    says:
      died: 352
review:
  status: model-labelled
