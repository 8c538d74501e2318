id: al-akhund-al-khurasani
name:
  ar: الآخوند الخراساني
  en: al-Akhund al-Khurasani
died: 1329
prominence: 3
aliases:
  known-as:
    - صاحب الكفاية
  full:
    - محمد كاظم بن حسين
  nisba:
    - الخراساني
    - الهروي
review:
  status: model-labelled
