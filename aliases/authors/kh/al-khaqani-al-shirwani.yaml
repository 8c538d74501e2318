id: al-khaqani-al-shirwani
name:
  ar: الخاقاني الشرواني
  en: al-Khaqani al-Shirwani
  translit: al-Khāqānī al-Shirwānī
died: 595
prominence: 3
fields:
  - poet
regions:
  - caucasus
aliases:
  laqab:
    - أفضل الدين
ids:
  viaf: "5823159248553004870007"
  tdv: hakani-i-sirvani
sources:
  - work: hadiyya
    at: 1/10
    for:
      - died
  - work: tdv
    at: hakani-i-sirvani
    for:
      - name
      - died
review:
  status: model-labelled
