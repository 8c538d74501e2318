id: al-tayyib-salih
name:
  ar: الطيب صالح
  en: al-Tayyib Salih
  translit: al-Ṭayyib Ṣāliḥ
died: 1430
prominence: 4
fields:
  - litterateur
regions:
  - sub-saharan-africa
aliases:
  exonym:
    - Tayeb Salih
review:
  status: model-labelled
