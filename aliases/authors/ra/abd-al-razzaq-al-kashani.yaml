id: abd-al-razzaq-al-kashani
name:
  ar: عبد الرزاق الكاشاني
  en: Abd al-Razzaq al-Kashani
  translit: ʻAbd al-Razzāq al-Kāshānī
died: about 736
prominence: 3
fields:
  - sufi
regions:
  - iran
aliases:
  known-as:
    - القاشاني
  full:
    - عبد الرزاق بن أحمد
  kunya:
    - أبو الغنائم
  laqab:
    - كمال الدين
  nisba:
    - الكاشاني
    - القاشاني
ids:
  tdv: kasani-abdurrezzak
sources:
  - work: kahhala
    at: 5/215
    for:
      - name
    says:
      died: 730
  - work: hadiyya
    at: 1/567
    says:
      died: 730
  - work: tdv
    at: kasani-abdurrezzak
    for:
      - name
review:
  status: model-labelled
