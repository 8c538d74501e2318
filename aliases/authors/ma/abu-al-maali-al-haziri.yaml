id: abu-al-maali-al-haziri
name:
  ar: أبو المعالي الحظيري
  en: Abu al-Ma'ali al-Haziri
  translit: Abū al-Maʻālī al-Ḥaẓīrī
died: 568
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - iraq
aliases:
  known-as:
    - دلال الكتب
  full:
    - سعد بن علي بن القاسم
ids:
  tdv: dellalulkutub
sources:
  - work: kahhala
    at: 4/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/384
    for:
      - name
      - died
  - work: tdv
    at: dellalulkutub
    for:
      - name
      - died
  - work: fihrist
    at: person_55350242
    for:
      - name
review:
  status: model-labelled
