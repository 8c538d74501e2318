id: hamdan-al-sulami
name:
  ar: حمدان السلمي
  en: Hamdan al-Sulami
  translit: Ḥamdān al-Sulamī
died: 264
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - أحمد بن يوسف بن خالد
  kunya:
    - أبو الحسن
  nisba:
    - النيسابوري
ids:
  tdv: hamdan-es-sulemi
sources:
  - work: kahhala
    at: 2/210
    for:
      - name
      - died
  - work: tdv
    at: hamdan-es-sulemi
    for:
      - name
      - died
review:
  status: model-labelled
