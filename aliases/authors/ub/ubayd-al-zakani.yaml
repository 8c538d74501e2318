id: ubayd-al-zakani
name:
  ar: عبيد الزاكاني
  en: Ubayd al-Zakani
  translit: ʻUbayd al-Zākānī
died: about 772
prominence: 3
regions:
  - iran
aliases:
  laqab:
    - نظام الدين
ids:
  viaf: "50025161"
  tdv: ubeyd-i-zakani
review:
  status: model-labelled
