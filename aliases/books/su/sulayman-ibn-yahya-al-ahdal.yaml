- id: washy-hibar-al-samar-fi-shay-min-ahwal-al-safar
  name:
    ar: وشي حبر السمر في شيء من أحوال السفر
    en: Washy Hibar al-Samar fi Shay' min Ahwal al-Safar
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/404
      for:
        - name
        - author
    - work: idah
      at: 2/709
      for:
        - name
        - author
  review:
    status: model-labelled
