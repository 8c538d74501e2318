id: muhammad-ibn-abi-al-khayr-al-armayuni
name:
  ar: محمد بن أبي الخير الأرميوني
  en: Muhammad ibn Abi al-Khayr al-Armayuni
  translit: Muḥammad ibn Abī al-Khayr al-Armayūnī
died: about 1019
prominence: 1
fields:
  - astronomer
  - mathematician
aliases:
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الطحان
ids:
  tdv: muhammed-b-ebul-hayr
sources:
  - work: tdv
    at: muhammed-b-ebul-hayr
    for:
      - name
review:
  status: model-labelled
