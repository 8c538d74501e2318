id: abu-muhammad-al-nasihi
name:
  ar: أبو محمد الناصحي
  en: Abu Muhammad al-Nasihi
  translit: Abū Muḥammad al-Nāṣiḥī
died: 447
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن الحسين
  nisba:
    - النيسابوري
ids:
  tdv: nasihi
sources:
  - work: kahhala
    at: 6/49
    for:
      - name
      - died
  - work: hadiyya
    at: 1/451
    for:
      - name
      - died
  - work: tdv
    at: nasihi
    for:
      - name
      - died
review:
  status: model-labelled
