id: abu-al-hasan-al-shadhili
name:
  ar: أبو الحسن الشاذلي
  en: Abu al-Hasan al-Shadhili
  translit: Abū al-Ḥasan al-Shādhilī
born: about 593
died: 656
prominence: 4
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - maghrib
  - egypt
aliases:
  known-as:
    - الشاذلي
  full:
    - علي بن عبد الله بن عبد الجبار
  kunya:
    - أبو الحسن
  nisba:
    - الشاذلي
    - الغماري
ids:
  viaf: "100384308"
  tdv: sazeli
note: Moroccan-born Sufi master who settled in Alexandria, eponym of the Shadhili order.
sources:
  - work: kahhala
    at: 7/137
    for:
      - name
      - died
    says:
      born: 591
  - work: hadiyya
    at: 1/709
    for:
      - name
      - died
      - school
  - work: tdv
    at: sazeli
    for:
      - died
review:
  status: model-labelled
