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
review:
  status: model-labelled
