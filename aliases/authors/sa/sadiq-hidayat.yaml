id: sadiq-hidayat
name:
  ar: صادق هدايت
  en: Sadiq Hidayat
  translit: Ṣādiq Hidāyat
died: 1370
prominence: 3
fields:
  - litterateur
regions:
  - iran
aliases:
  regional:
    - Sadegh Hedayat
review:
  status: model-labelled
