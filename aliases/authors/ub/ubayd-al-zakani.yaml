id: ubayd-al-zakani
name:
  ar: عبيد الزاكاني
  en: Ubayd al-Zakani
  translit: ʻUbayd al-Zākānī
died: about 772
prominence: 3
fields:
  - poet
regions:
  - iran
aliases:
  laqab:
    - نظام الدين
ids:
  viaf: "50025161"
  tdv: ubeyd-i-zakani
sources:
  - work: tdv
    at: ubeyd-i-zakani
    for:
      - name
review:
  status: model-labelled
