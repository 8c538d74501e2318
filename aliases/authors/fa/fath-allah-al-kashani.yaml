id: fath-allah-al-kashani
name:
  ar: فتح الله الكاشاني
  en: Fath Allah al-Kashani
died: 988
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - فتح الله بن شكر الله
ids:
  openiti: 0988FathAllahKashani
sources:
  - work: kahhala
    at: 8/51
    for:
      - name
      - died
  - work: hadiyya
    at: 1/815
    for:
      - died
review:
  status: model-labelled
