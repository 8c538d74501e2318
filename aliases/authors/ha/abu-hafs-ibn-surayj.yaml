id: abu-hafs-ibn-surayj
name:
  ar: أبو حفص ابن سريج
  en: Abu Hafs Ibn Surayj
  translit: Abū Ḥafṣ Ibn Surayj
died: about 340
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - عمر بن أحمد بن عمر
sources:
  - work: kahhala
    at: 7/275
    for:
      - name
    says:
      died: 340
  - work: hadiyya
    at: 1/781
    for:
      - name
      - died
review:
  status: model-labelled
