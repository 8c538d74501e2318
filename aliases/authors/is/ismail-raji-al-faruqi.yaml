id: ismail-raji-al-faruqi
name:
  ar: إسماعيل راجي الفاروقي
  en: Isma'il Raji al-Faruqi
  translit: Ismāʻīl Rājī al-Fārūqī
died: 1406
prominence: 3
fields:
  - thinker
regions:
  - americas
sources:
  - work: takmila
    at: "82"
    for:
      - name
      - died
review:
  status: model-labelled
