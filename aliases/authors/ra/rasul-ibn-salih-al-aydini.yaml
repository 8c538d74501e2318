id: rasul-ibn-salih-al-aydini
name:
  ar: رسول بن صالح الآيديني
  en: Rasul ibn Salih al-Aydini
  translit: Rasūl ibn Ṣāliḥ al-Āydīnī
died: 978
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - رسول بن صالح
sources:
  - work: kahhala
    at: 4/157
    for:
      - name
      - died
  - work: hadiyya
    at: 1/368
    for:
      - name
      - died
  - work: fihrist
    at: person_f4610
    for:
      - name
review:
  status: model-labelled
