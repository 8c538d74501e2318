id: al-zahrawi
name:
  ar: الزهراوي
  en: al-Zahrawi
  translit: al-Zahrāwī
born: about 325
died: about 404
prominence: 4
fields:
  - physician
regions:
  - andalus
aliases:
  full:
    - خلف بن عباس
  kunya:
    - أبو القاسم
  nisba:
    - الزهراوي
    - الأندلسي
    - القرطبي
  exonym:
    - Albucasis
    - Abulcasis
    - Alsaharavius
    - Bucasis
ids:
  viaf: "56636061"
  tdv: zehravi
note: Physician and surgeon of Cordoba, known in Latin as Albucasis.
sources:
  - work: kahhala
    at: 4/105
    for:
      - name
    says:
      died: after 400
  - work: hadiyya
    at: 1/348
    for:
      - name
    says:
      died: 427
  - work: tdv
    at: zehravi
    for:
      - name
review:
  status: model-labelled
