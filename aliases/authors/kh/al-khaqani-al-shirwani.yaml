id: al-khaqani-al-shirwani
name:
  ar: الخاقاني الشرواني
  en: al-Khaqani al-Shirwani
  translit: al-Khāqānī al-Shirwānī
died: 595
prominence: 3
regions:
  - caucasus
aliases:
  laqab:
    - أفضل الدين
ids:
  viaf: "5823159248553004870007"
  tdv: hakani-i-sirvani
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
