id: babur
name:
  ar: ظهير الدين بابر
  en: Zahir al-Din Babur
  translit: Ẓahīr al-Dīn Bābur
born: 888
died: 937
prominence: 3
school: hanafi
tradition: sunni
fields:
  - statesman
regions:
  - central-asia
  - south-asia
aliases:
  known-as:
    - بابر
  full:
    - محمد بن عمر شيخ
  laqab:
    - ظهير الدين
ids:
  viaf: "97090468"
  tdv: babur
sources:
  - work: tdv
    at: babur
    for:
      - died
review:
  status: model-labelled
