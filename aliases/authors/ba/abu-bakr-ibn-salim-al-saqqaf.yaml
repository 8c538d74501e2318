id: abu-bakr-ibn-salim-al-saqqaf
name:
  ar: أبو بكر بن سالم السقاف
  en: Abu Bakr ibn Salim al-Saqqaf
  translit: Abū Bakr ibn Sālim al-Saqqāf
born: 919
died: 992
prominence: 2
fields:
  - sufi
  - poet
regions:
  - yemen
aliases:
  full:
    - أبو بكر بن سالم بن عبد الله
  nisba:
    - العلوي
    - الحضرمي
ids:
  tdv: ebu-bekir-b-salim
sources:
  - work: kahhala
    at: 3/62
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/238
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-bekir-b-salim
    for:
      - name
      - died
review:
  status: model-labelled
