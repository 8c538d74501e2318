id: hasan-ibn-zayn-al-din-al-amili
name:
  ar: حسن بن زين الدين العاملي
  en: Hasan ibn Zayn al-Din al-Amili
born: 959
died: 1011
prominence: 2
aliases:
  full:
    - الحسن بن زين الدين بن علي
  kunya:
    - أبو منصور
  laqab:
    - جمال الدين
  nisba:
    - العاملي
    - الجبعي
  epithet:
    - صاحب المعالم
sources:
  - work: kahhala
    at: 3/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/290
    for:
      - born
      - died
review:
  status: model-labelled
