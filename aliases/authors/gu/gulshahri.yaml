id: gulshahri
name:
  ar: گلشهري
  en: Gulshahri
  translit: Gulshahrī
died: after 717
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Gülşehrî
ids:
  tdv: gulsehri
sources:
  - work: tdv
    at: gulsehri
    for:
      - name
review:
  status: model-labelled
