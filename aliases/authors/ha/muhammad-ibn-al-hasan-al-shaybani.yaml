id: muhammad-ibn-al-hasan-al-shaybani
name:
  ar: محمد بن الحسن الشيباني
  en: Muhammad ibn al-Hasan al-Shaybani
  translit: Muḥammad ibn al-Ḥasan al-Shaybānī
born: 132
died: 189
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - iraq
teachers:
  - abu-hanifa
  - abu-yusuf
  - malik-ibn-anas
aliases:
  known-as:
    - الشيباني
    - محمد بن الحسن
    - الإمام محمد
  full:
    - محمد بن الحسن بن فرقد
  kunya:
    - أبو عبد الله
  nisba:
    - الشيباني
    - الكوفي
    - الحنفي
ids:
  shamela: 277
  openiti: 0189MuhammadShaybani
  wikidata: Q293612
  viaf: "97028476"
  tdv: seybani-muhammed-b-hasan
note: Pupil of Abu Hanifa whose books are the basic texts of the Hanafi school.
sources:
  - work: kahhala
    at: 9/207
    for:
      - name
      - died
      - school
    says:
      born: 135
  - work: hadiyya
    at: 2/8
    for:
      - name
      - died
      - school
  - work: tdv
    at: seybani-muhammed-b-hasan
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
