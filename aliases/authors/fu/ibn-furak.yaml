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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
