id: urwa-ibn-al-zubayr
name:
  ar: عروة بن الزبير
  en: Urwa ibn al-Zubayr
  translit: ʻUrwah ibn al-Zubayr
died: 93 or 94
prominence: 4
regions:
  - hijaz
teachers:
  - aisha-bint-abi-bakr
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - الأسدي
ids:
  tdv: urve-b-zubeyr
review:
  status: model-labelled
