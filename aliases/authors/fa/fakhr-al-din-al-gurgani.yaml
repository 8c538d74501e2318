id: fakhr-al-din-al-gurgani
name:
  ar: فخر الدين الكركاني
  en: Fakhr al-Din al-Gurgani
died: after 446
prominence: 2
regions:
  - iran
aliases:
  ism:
    - أسعد
ids:
  tdv: gurgani-fahreddin-esad
sources:
  - work: tdv
    at: gurgani-fahreddin-esad
    for:
      - name
review:
  status: model-labelled
