id: jamal-al-din-al-hasiri
name:
  ar: جمال الدين الحصيري
  en: Jamal al-Din al-Hasiri
  translit: Jamāl al-Dīn al-Ḥaṣīrī
born: 546
died: 636
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمود بن أحمد بن عبد السيد
  kunya:
    - أبو المحامد
  nisba:
    - البخاري
ids:
  tdv: hasiri-mahmud-b-ahmed
sources:
  - work: kahhala
    at: 12/147
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/405
    for:
      - name
      - born
      - died
  - work: tdv
    at: hasiri-mahmud-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
