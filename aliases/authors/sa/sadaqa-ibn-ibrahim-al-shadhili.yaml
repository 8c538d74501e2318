id: sadaqa-ibn-ibrahim-al-shadhili
name:
  ar: صدقة بن إبراهيم الشاذلي
  en: Sadaqa ibn Ibrahim al-Shadhili
died: 8th century
prominence: 1
school: hanafi
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - صدقة بن إبراهيم
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/18
    for:
      - name
      - school
    says:
      died: 550
  - work: hadiyya
    at: 1/426
    for:
      - name
      - school
review:
  status: model-labelled
