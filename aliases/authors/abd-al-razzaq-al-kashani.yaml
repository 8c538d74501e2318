id: abd-al-razzaq-al-kashani
name:
  ar: عبد الرزاق الكاشاني
  en: Abd al-Razzaq al-Kashani
died: about 736
prominence: 3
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
review:
  status: model-labelled
