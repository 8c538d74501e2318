id: al-shaykh-wafa
name:
  ar: الشيخ وفا
  en: al-Shaykh Wafa
  translit: al-Shaykh Wafā
died: 896
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  ism:
    - مصطفى
  laqab:
    - مصلح الدين
  regional:
    - Muslihuddin Mustafa
ids:
  tdv: muslihuddin-mustafa
sources:
  - work: tdv
    at: muslihuddin-mustafa
    for:
      - name
      - died
review:
  status: model-labelled
