- id: sariqat-al-shuara-abd-al-baqi-ibn-al-samman
  name:
    ar: سرقات الشعراء لعبد الباقي ابن السمان
    en: Sariqat al-Shu'ara li-Abd al-Baqi Ibn al-Samman
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/70
      for:
        - name
        - author
  review:
    status: model-labelled
