id: abu-al-faraj-al-shalhi
name:
  ar: أبو الفرج الشلحي
  en: Abu al-Faraj al-Shalhi
died: 423
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن سهل
  kunya:
    - أبو الفرج
  nisba:
    - العكبري
sources:
  - work: kahhala
    at: 11/222
    for:
      - name
      - died
review:
  status: model-labelled
