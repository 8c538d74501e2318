id: urwa-ibn-al-zubayr
name:
  ar: عروة بن الزبير
  en: Urwa ibn al-Zubayr
  translit: ʻUrwah ibn al-Zubayr
died: 93 or 94
prominence: 4
fields:
  - jurist
  - traditionist
regions:
  - hijaz
teachers:
  - aisha-bint-abi-bakr
aliases:
  full:
    - عروة بن الزبير بن العوام
  kunya:
    - أبو عبد الله
  nisba:
    - الأسدي
ids:
  tdv: urve-b-zubeyr
sources:
  - work: taqrib
    at: "4561"
    for:
      - name
      - aliases
  - work: tdv
    at: urve-b-zubeyr
    for:
      - name
    says:
      died: 94
review:
  status: model-labelled
