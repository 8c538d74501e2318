id: al-shahid-al-awwal
name:
  ar: الشهيد الأول
  en: al-Shahid al-Awwal
died: 786
prominence: 3
aliases:
  full:
    - محمد بن مكي
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - العاملي
    - الجزيني
review:
  status: model-labelled
