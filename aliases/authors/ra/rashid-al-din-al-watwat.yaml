id: rashid-al-din-al-watwat
name:
  ar: رشيد الدين الوطواط
  en: Rashid al-Din al-Watwat
died: 573 or 578
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد بن عبد الجليل
ids:
  openiti: 0573RashidDinWatwat
  viaf: "13748246"
  tdv: vatvat-residuddin
sources:
  - work: kahhala
    at: 11/229
    for:
      - name
    says:
      died: 573
  - work: hadiyya
    at: 2/99
    for:
      - name
    says:
      died: 578
  - work: tdv
    at: vatvat-residuddin
    for:
      - name
    says:
      died: 573
review:
  status: model-labelled
