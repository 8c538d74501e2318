id: al-raqqam-al-basri
name:
  ar: الرقام البصري
  en: al-Raqqam al-Basri
  translit: al-Raqqām al-Baṣrī
died: 4th century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن عمران
  kunya:
    - أبو الحسن
  nisba:
    - العبدي
sources:
  - work: openiti
    at: 0325RaqqamBasri
    for:
      - name
review:
  status: model-labelled
