id: abd-al-razzaq-al-kashani
name:
  ar: عبد الرزاق الكاشاني
  en: Abd al-Razzaq al-Kashani
  translit: ʻAbd al-Razzāq al-Kāshānī
died: about 736
prominence: 3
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
review:
  status: model-labelled
