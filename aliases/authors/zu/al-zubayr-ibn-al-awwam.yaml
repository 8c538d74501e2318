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
  kunya:
    - أبو عبد الله
  nisba:
    - الأسدي
ids:
  tdv: zubeyr-b-avvam
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
