id: ali-al-rida
name:
  ar: علي الرضا
  en: Ali al-Rida
  translit: ʻAlī al-Riḍā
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
