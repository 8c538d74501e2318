- id: kifayat-al-muhtadi
  name:
    ar: كفاية المهتدي في معرفة المهدي
    en: Kifayat al-Muhtadi fi Ma'rifat al-Mahdi
    translit: Kifāyat al-muhtadī fī maʻrifat al-Mahdī
  language: fa
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: mir-levhi
      for:
        - name
        - author
  review:
    status: model-labelled
