id: asad-ibn-masud-al-utbi
name:
  ar: أسعد بن مسعود العتبي
  en: As'ad ibn Mas'ud al-Utbi
born: 404
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - khurasan
aliases:
  full:
    - أسعد بن مسعود بن علي بن محمد بن الحسن
  kunya:
    - أبو إبراهيم
  nisba:
    - العتبي
sources:
  - work: kahhala
    at: 2/248
    for:
      - name
  - work: hadiyya
    at: 1/204
    for:
      - name
      - born
    says:
      died: 485
review:
  status: model-labelled
