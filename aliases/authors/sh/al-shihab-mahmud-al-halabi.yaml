id: al-shihab-mahmud-al-halabi
name:
  ar: الشهاب محمود الحلبي
  en: al-Shihab Mahmud al-Halabi
  translit: al-Shihāb Maḥmūd al-Ḥalabī
born: 644
died: 725
prominence: 2
school: hanbali
fields:
  - litterateur
  - poet
regions:
  - syria
  - egypt
aliases:
  known-as:
    - الشهاب محمود
  full:
    - محمود بن سلمان بن فهد
  kunya:
    - أبو الثناء
  laqab:
    - شهاب الدين
ids:
  tdv: sehabeddin-mahmud
sources:
  - work: kahhala
    at: 12/167
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/407
    for:
      - name
      - born
      - died
  - work: tdv
    at: sehabeddin-mahmud
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_76706573
    for:
      - name
review:
  status: model-labelled
