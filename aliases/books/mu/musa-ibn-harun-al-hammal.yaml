- id: al-fawaid-li-musa-ibn-harun-al-hammal
  name:
    ar: الفوائد لموسى بن هارون الحمال
    en: al-Fawa'id li-Musa ibn Harun al-Hammal
    translit: al-Fawāʼid li-Mūsá ibn Hārūn al-Ḥammāl
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0294IbnHarunBazzaz.Fawaid
  sources:
    - work: openiti
      at: 0294IbnHarunBazzaz.Fawaid
      for:
        - name
        - author
  review:
    status: model-labelled
