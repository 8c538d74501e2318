- id: aqrabadhin-ibn-al-tilmidh
  name:
    ar: أقراباذين ابن التلميذ
    en: Aqrabadhin Ibn al-Tilmidh
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/505
      for:
        - author
  review:
    status: model-labelled

- id: al-maqala-al-aminiyya-fi-al-fasd-li-ibn-al-tilmidh
  name:
    ar: المقالة الأمينية في الفصد لابن التلميذ
    en: al-Maqala al-Aminiyya fi al-Fasd li-Ibn al-Tilmidh
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: ibnut-tilmiz
      for:
        - name
        - author
    - work: fihrist
      at: work_5820
      for:
        - name
        - author
  review:
    status: model-labelled
