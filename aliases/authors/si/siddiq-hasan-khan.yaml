id: siddiq-hasan-khan
name:
  ar: صديق حسن خان
  en: Siddiq Hasan Khan
  translit: Ṣiddīq Ḥasan Khān
born: 1248
died: 1307
prominence: 3
tradition: sunni
fields:
  - traditionist
  - exegete
regions:
  - south-asia
aliases:
  known-as:
    - القنوجي
    - نواب صديق حسن خان
    - صديق حسن
  full:
    - محمد صديق بن حسن بن علي
  kunya:
    - أبو الطيب
  nisba:
    - القنوجي
    - الحسيني
    - البخاري
ids:
  shamela: 330
  openiti: 1307Qannawji
  wikidata: Q7210785
  lc: n80040240
  tdv: siddik-hasan-han
sources:
  - work: kahhala
    at: 10/90
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/388
    for:
      - name
      - born
      - died
  - work: zirikli
    at: صديق حسن خان
    for:
      - name
      - born
      - died
  - work: tdv
    at: siddik-hasan-han
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
