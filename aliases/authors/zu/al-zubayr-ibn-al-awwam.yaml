id: al-zubayr-ibn-al-awwam
name:
  ar: الزبير بن العوام
  en: al-Zubayr ibn al-Awwam
  translit: al-Zubayr ibn al-ʻAwwām
died: 36
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - الزبير بن العوام بن خويلد
  kunya:
    - أبو عبد الله
  nisba:
    - الأسدي
ids:
  tdv: zubeyr-b-avvam
sources:
  - work: taqrib
    at: "2003"
    for:
      - name
      - aliases
  - work: tdv
    at: zubeyr-b-avvam
    for:
      - name
      - died
review:
  status: model-labelled
