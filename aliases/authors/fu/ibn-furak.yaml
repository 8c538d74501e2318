id: ibn-furak
name:
  ar: ابن فورك
  en: Ibn Furak
  translit: Ibn Fūrak
born: about 330
died: 406
prominence: 3
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - محمد بن الحسن بن فورك
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
    - الأصفهاني
    - الأنصاري
ids:
  shamela: 1665
  openiti: 0406IbnFurakIsbahani
  wikidata: Q12177901
  tdv: ibn-furek
sources:
  - work: kahhala
    at: 9/208
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/60
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن فورك
    for:
      - name
      - died
  - work: tdv
    at: ibn-furek
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
