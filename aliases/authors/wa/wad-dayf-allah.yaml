id: wad-dayf-allah
name:
  ar: ود ضيف الله
  en: Wad Dayf Allah
died: 1224
prominence: 2
regions:
  - sub-saharan-africa
aliases:
  full:
    - محمد النور بن ضيف الله
review:
  status: model-labelled
