id: said-ibn-muhammad-al-ustuwai
name:
  ar: صاعد بن محمد الأستوائي
  en: Sa'id ibn Muhammad al-Ustuwa'i
  translit: Ṣāʻid ibn Muḥammad al-Ustuwāʼī
born: 343
died: 432
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - صاعد بن محمد بن أحمد
  kunya:
    - أبو العلاء
  nisba:
    - النيسابوري
ids:
  tdv: ustuvai
sources:
  - work: kahhala
    at: 4/318
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/421
    for:
      - name
      - born
      - died
  - work: tdv
    at: ustuvai
    for:
      - name
      - born
      - died
review:
  status: model-labelled
