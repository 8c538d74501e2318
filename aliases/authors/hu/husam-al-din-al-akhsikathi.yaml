id: husam-al-din-al-akhsikathi
name:
  ar: حسام الدين الأخسيكثي
  en: Husam al-Din al-Akhsikathi
died: 644
prominence: 2
aliases:
  known-as:
    - الأخسيكثي
  full:
    - محمد بن محمد بن عمر
  laqab:
    - حسام الدين
  nisba:
    - الأخسيكثي
    - الحنفي
ids:
  tdv: ahsikesi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
