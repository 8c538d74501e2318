- id: al-mazaya-fima-hadatha
  name:
    ar: المزايا فيما حدث من البدع بأم الزوايا
    en: al-Mazaya fima Hadatha min al-Bida bi-Umm al-Zawaya
    translit: al-Mazāyā fīmā ḥadatha min al-bidaʻ bi-umm al-zawāyā
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 10/170
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-ed-deri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-hijaziyya-al-kubra
  name:
    ar: الرحلة الحجازية الكبرى
    en: al-Rihla al-Hijaziyya al-Kubra
    translit: al-Riḥlah al-Ḥijāzīyah al-kubrá
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 10/170
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-ed-deri
      for:
        - name
        - author
  review:
    status: model-labelled
