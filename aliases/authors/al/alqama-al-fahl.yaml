id: alqama-al-fahl
name:
  ar: علقمة الفحل
  en: Alqama al-Fahl
  translit: ʻAlqamah al-Faḥl
prominence: 3
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - علقمة بن عبدة
  nisba:
    - التميمي
ids:
  tdv: alkame-b-abede
sources:
  - work: openiti
    at: 0001CalqamaFahl
    for:
      - name
  - work: tdv
    at: alkame-b-abede
    for:
      - name
review:
  status: model-labelled
