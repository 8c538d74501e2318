id: amr-ibn-ubayd
name:
  ar: عمرو بن عبيد
  en: Amr ibn Ubayd
  translit: ʻAmr ibn ʻUbayd
born: 80
died: 144
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - عمرو بن عبيد بن باب
  kunya:
    - أبو عثمان
ids:
  tdv: amr-b-ubeyd
sources:
  - work: kahhala
    at: 8/9
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/802
    for:
      - name
      - died
  - work: taqrib
    at: "5071"
    for:
      - name
  - work: tdv
    at: amr-b-ubeyd
    for:
      - name
      - born
      - died
review:
  status: model-labelled
