id: khidr-bak
name:
  ar: خضر بك
  en: Khidr Bak
  translit: Khiḍr Bak
died: 863
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  regional:
    - Hızır Bey
ids:
  tdv: hizir-bey
sources:
  - work: tdv
    at: hizir-bey
    for:
      - name
      - died
review:
  status: model-labelled
