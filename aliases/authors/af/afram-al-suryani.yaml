id: afram-al-suryani
name:
  ar: أفرام السرياني
  en: Afram al-Suryani
died: about 256 BH
prominence: 2
tradition: christian
regions:
  - jazira
aliases:
  exonym:
    - Ephrem the Syrian
ids:
  viaf: "100177778"
review:
  status: model-labelled
