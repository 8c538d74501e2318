id: ismail-raji-al-faruqi
name:
  ar: إسماعيل راجي الفاروقي
  en: Isma'il Raji al-Faruqi
  translit: Ismāʻīl Rājī al-Fārūqī
died: 1406
prominence: 3
regions:
  - americas
review:
  status: model-labelled
