id: jamshid-al-kashi
name:
  ar: جمشيد الكاشي
  en: Jamshid al-Kashi
  translit: Jamshīd al-Kāshī
died: 832
prominence: 3
fields:
  - mathematician
  - astronomer
regions:
  - iran
  - central-asia
aliases:
  known-as:
    - الكاشي
  full:
    - جمشيد بن مسعود بن محمود
  laqab:
    - غياث الدين
  nisba:
    - الكاشي
    - الكاشاني
ids:
  tdv: kasi
sources:
  - work: kahhala
    at: 3/158
    for:
      - name
    says:
      died: 919
  - work: hadiyya
    at: 1/257
    for:
      - name
  - work: tdv
    at: kasi
    for:
      - died
review:
  status: model-labelled
