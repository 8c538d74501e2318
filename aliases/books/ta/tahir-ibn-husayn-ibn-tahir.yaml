- id: kifayat-al-khaid-fi-ilm-al-faraid
  name:
    ar: كفاية الخائض في علم الفرائض
    en: Kifayat al-Kha'id fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 5/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-nabil-bi-sharh-hadith-jibril
  name:
    ar: إتحاف النبيل بشرح حديث جبريل
    en: Ithaf al-Nabil bi-Sharh Hadith Jibril
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 5/34
      for:
        - name
        - author
  review:
    status: model-labelled
