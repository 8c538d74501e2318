id: sahl-ibn-harun
name:
  ar: سهل بن هارون
  en: Sahl ibn Harun
  translit: Sahl ibn Hārūn
died: 215
prominence: 2
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - سهل بن هارون بن راهبون
  kunya:
    - أبو عمرو
  nisba:
    - الدستميساني
ids:
  tdv: sehl-b-harun
sources:
  - work: kahhala
    at: 4/286
    for:
      - name
      - died
  - work: hadiyya
    at: 1/411
    for:
      - name
    says:
      died: 244
  - work: tdv
    at: sehl-b-harun
    for:
      - name
      - died
review:
  status: model-labelled
