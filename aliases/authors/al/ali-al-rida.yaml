id: ali-al-rida
name:
  ar: علي الرضا
  en: Ali al-Rida
  translit: ʻAlī al-Riḍā
born: 153
died: 203
prominence: 4
regions:
  - hijaz
  - khurasan
aliases:
  known-as:
    - علي بن موسى الرضا
  full:
    - علي بن موسى بن جعفر
  kunya:
    - أبو الحسن
  regional:
    - Imam Reza
ids:
  openiti: 0203CaliRida
  tdv: ali-er-riza
sources:
  - work: kahhala
    at: 7/250
    for:
      - born
      - died
  - work: taqrib
    at: "4804"
    for:
      - died
  - work: tdv
    at: ali-er-riza
    for:
      - name
      - died
review:
  status: model-labelled
