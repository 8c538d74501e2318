id: rashid-al-din-al-suri
name:
  ar: رشيد الدين الصوري
  en: Rashid al-Din al-Suri
  translit: Rashīd al-Dīn al-Ṣūrī
died: 639
prominence: 2
fields:
  - physician
  - naturalist
regions:
  - syria
aliases:
  known-as:
    - ابن الصوري
  kunya:
    - أبو منصور
ids:
  tdv: ibnus-suri
sources:
  - work: kahhala
    at: 4/161
    for:
      - name
      - died
  - work: hadiyya
    at: 1/368
    for:
      - name
      - died
  - work: tdv
    at: ibnus-suri
    for:
      - name
      - died
review:
  status: model-labelled
