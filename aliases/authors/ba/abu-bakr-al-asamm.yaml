id: abu-bakr-al-asamm
name:
  ar: أبو بكر الأصم
  en: Abu Bakr al-Asamm
  translit: Abū Bakr al-Aṣamm
died: about 200
prominence: 2
tradition: mutazili
fields:
  - theologian
  - exegete
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن كيسان
ids:
  tdv: esam-ebu-bekir
sources:
  - work: tdv
    at: esam-ebu-bekir
    for:
      - name
review:
  status: model-labelled
