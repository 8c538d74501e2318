id: hafiz-al-shirazi
name:
  ar: حافظ الشيرازي
  en: Hafiz al-Shirazi
died: about 792
prominence: 5
aliases:
  known-as:
    - خواجه حافظ
    - Hafez
    - Hafiz of Shiraz
  full:
    - محمد
  laqab:
    - شمس الدين
  nisba:
    - الشيرازي
  epithet:
    - لسان الغيب
review:
  status: model-labelled
