id: imil-habibi
name:
  ar: إميل حبيبي
  en: Imil Habibi
died: 1416
prominence: 2
regions:
  - palestine
aliases:
  exonym:
    - Emile Habiby
review:
  status: model-labelled
