id: abd-allah-ibn-al-zubayr
name:
  ar: عبد الله بن الزبير
  en: Abd Allah ibn al-Zubayr
  translit: ʻAbd Allāh ibn al-Zubayr
died: 73
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن الزبير بن العوام
  nisba:
    - الأسدي
ids:
  tdv: abdullah-b-zubeyr-b-avvam
sources:
  - work: taqrib
    at: "3319"
    for:
      - name
  - work: tdv
    at: abdullah-b-zubeyr-b-avvam
    for:
      - name
      - died
review:
  status: model-labelled
