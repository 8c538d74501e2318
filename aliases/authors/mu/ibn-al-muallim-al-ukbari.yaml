id: ibn-al-muallim-al-ukbari
name:
  ar: ابن المعلم العكبري
  en: Ibn al-Mu'allim al-Ukbari
  translit: Ibn al-Muʻallim al-ʻUkbarī
died: 516 or 510
prominence: 1
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 6/109
    for:
      - name
    says:
      died: 516
  - work: hadiyya
    at: 1/454
    for:
      - name
    says:
      died: 510
review:
  status: model-labelled
