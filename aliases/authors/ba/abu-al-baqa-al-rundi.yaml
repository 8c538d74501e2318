id: abu-al-baqa-al-rundi
name:
  ar: أبو البقاء الرندي
  en: Abu al-Baqa al-Rundi
  translit: Abū al-Baqāʼ al-Rundī
died: 684
prominence: 3
fields:
  - poet
regions:
  - andalus
aliases:
  ism:
    - صالح
ids:
  tdv: ebul-beka-er-rundi
sources:
  - work: tdv
    at: ebul-beka-er-rundi
    for:
      - name
      - died
review:
  status: model-labelled
