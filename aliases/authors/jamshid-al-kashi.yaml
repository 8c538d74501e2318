id: jamshid-al-kashi
name:
  ar: جمشيد الكاشي
  en: Jamshid al-Kashi
died: 832
prominence: 3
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
review:
  status: model-labelled
