id: al-fayd-al-kashani
name:
  ar: الفيض الكاشاني
  en: al-Fayd al-Kashani
died: 1091
prominence: 3
aliases:
  known-as:
    - محسن الفيض
    - ملا محسن فيض
  full:
    - محمد محسن بن مرتضى
  nisba:
    - الكاشاني
  regional:
    - Mohsen Feyz Kashani
review:
  status: model-labelled
