id: jamal-al-din-ibn-abd-al-razzaq-al-isfahani
name:
  ar: جمال الدين بن عبد الرزاق الأصفهاني
  en: Jamal al-Din ibn Abd al-Razzaq al-Isfahani
died: 588
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  full:
    - محمد بن عبد الرزاق
  laqab:
    - جمال الدين
ids:
  tdv: cemaleddin-i-isfahani
sources:
  - work: tdv
    at: cemaleddin-i-isfahani
    for:
      - name
      - died
review:
  status: model-labelled
