id: ibn-abi-zayd-al-qayrawani
name:
  ar: ابن أبي زيد القيرواني
  en: Ibn Abi Zayd al-Qayrawani
  translit: Ibn Abī Zayd al-Qayrawānī
born: 310
died: 386
prominence: 4
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن أبي زيد
    - القيرواني
  full:
    - عبد الله بن عبد الرحمن
    - عبد الله بن أبي زيد
  kunya:
    - أبو محمد
  nisba:
    - القيرواني
    - النفزي
    - المالكي
  epithet:
    - مالك الصغير
ids:
  shamela: 428
  openiti: 0386IbnAbiZaydQayrawani
  wikidata: Q5984167
  viaf: "97053582"
  tdv: ibn-ebu-zeyd
note: Leading Maliki jurist of Kairouan.
sources:
  - work: kahhala
    at: 6/73
    for:
      - born
      - died
  - work: hadiyya
    at: 1/447
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-ebu-zeyd
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
