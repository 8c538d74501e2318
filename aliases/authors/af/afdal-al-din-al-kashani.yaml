id: afdal-al-din-al-kashani
name:
  ar: أفضل الدين الكاشاني
  en: Afdal al-Din al-Kashani
died: 7th century
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - بابا أفضل
ids:
  viaf: "211269318"
  tdv: efdaluddin-i-kasani
sources:
  - work: hadiyya
    at: 2/128
    says:
      died: 667
  - work: tdv
    at: efdaluddin-i-kasani
    for:
      - name
review:
  status: model-labelled
