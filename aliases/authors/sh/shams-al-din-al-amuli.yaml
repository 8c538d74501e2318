id: shams-al-din-al-amuli
name:
  ar: شمس الدين الآملي
  en: Shams al-Din al-Amuli
died: about 753
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمد بن محمود
ids:
  tdv: amuli-semseddin
sources:
  - work: kahhala
    at: 11/314
    says:
      died: 753
  - work: hadiyya
    at: 2/159
    says:
      died: 753
  - work: tdv
    at: amuli-semseddin
    for:
      - name
review:
  status: model-labelled
