id: shams-al-din-al-hanafi-al-shadhili
name:
  ar: شمس الدين الحنفي الشاذلي
  en: Shams al-Din al-Hanafi al-Shadhili
born: 767
died: 847
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن الحسن بن علي
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - البكري
    - المصري
    - الشاذلي
sources:
  - work: kahhala
    at: 9/201
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/195
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
