id: al-shalmaghani
name:
  ar: الشلمغاني
  en: al-Shalmaghani
  translit: al-Shalmaghānī
died: 322 or 323
prominence: 2
fields:
  - theologian
regions:
  - iraq
aliases:
  known-as:
    - ابن أبي العزاقر
  full:
    - محمد بن علي
  kunya:
    - أبو جعفر
ids:
  tdv: muhammed-b-ali-es-selmegani
sources:
  - work: kahhala
    at: 11/16
    for:
      - name
    says:
      died: 322
  - work: hadiyya
    at: 2/33
    for:
      - name
  - work: tdv
    at: muhammed-b-ali-es-selmegani
    for:
      - name
    says:
      died: 323
review:
  status: model-labelled
