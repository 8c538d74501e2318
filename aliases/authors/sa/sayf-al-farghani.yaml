id: sayf-al-farghani
name:
  ar: سيف الفرغاني
  en: Sayf al-Farghani
died: 8th century
prominence: 2
fields:
  - poet
  - sufi
regions:
  - anatolia
aliases:
  kunya:
    - أبو المحامد
  laqab:
    - سيف الدين
ids:
  tdv: seyf-i-fergani
sources:
  - work: tdv
    at: seyf-i-fergani
    for:
      - name
    says:
      died: 705
review:
  status: model-labelled
