id: laqit-ibn-yamar-al-iyadi
name:
  ar: لقيط بن يعمر الإيادي
  en: Laqit ibn Ya'mar al-Iyadi
  translit: Laqīṭ ibn Yaʻmar al-Iyādī
prominence: 2
fields:
  - poet
aliases:
  full:
    - لقيط بن يعمر
sources:
  - work: openiti
    at: 0001LaqitIbnYacmur
    for:
      - name
review:
  status: model-labelled
