id: jamal-al-din-al-qunawi
name:
  ar: جمال الدين القونوي
  en: Jamal al-Din al-Qunawi
  translit: Jamāl al-Dīn al-Qūnawī
died: 770
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمود بن أحمد بن مسعود
  nisba:
    - الدمشقي
ids:
  tdv: konevi-cemaleddin
sources:
  - work: tdv
    at: konevi-cemaleddin
    for:
      - name
      - died
review:
  status: model-labelled
