id: jamshid-al-kashi
name:
  ar: جمشيد الكاشي
  en: Jamshid al-Kashi
  translit: Jamshīd al-Kāshī
died: 832
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
