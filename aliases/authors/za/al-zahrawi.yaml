id: al-zahrawi
name:
  ar: الزهراوي
  en: al-Zahrawi
  translit: al-Zahrāwī
born: about 325
died: about 404
prominence: 4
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
review:
  status: model-labelled
