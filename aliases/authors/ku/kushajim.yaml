id: kushajim
name:
  ar: كشاجم
  en: Kushajim
  translit: Kushājim
died: 360 or 350
prominence: 3
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمود بن الحسين بن السندي
  kunya:
    - أبو الفتح
  nisba:
    - الرملي
ids:
  openiti: 0360KushajimShacir
  tdv: kusacim
sources:
  - work: kahhala
    at: 12/159
    for:
      - name
    says:
      died: 360
  - work: hadiyya
    at: 2/401
    for:
      - name
    says:
      died: 350
  - work: openiti
    at: 0360KushajimShacir
    for:
      - name
    says:
      died: 360
  - work: tdv
    at: kusacim
    for:
      - name
    says:
      died: 360
review:
  status: model-labelled
