- id: al-manhaj-al-muntakhab
  name:
    ar: المنهج المنتخب
    en: al-Manhaj al-Muntakhab
    translit: al-Manhaj al-muntakhab
  genres:
    - legal-maxims
    - maliki-fiqh
  prominence: 2
  ids:
    openiti: 0912CaliIbnQasimZaqqaq.ManhajMuntakhab
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: idah
      at: 2/593
      for:
        - name
        - author
    - work: kahhala
      at: 7/169
      for:
        - name
        - author
    - work: tdv
      at: zekkak
      for:
        - name
        - author
    - work: openiti
      at: 0912CaliIbnQasimZaqqaq.ManhajMuntakhab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamiyyat-al-zaqqaq
  name:
    ar: لامية الزقاق
    en: Lamiyyat al-Zaqqaq
    translit: Lāmīyat al-Zaqqāq
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - author
    - work: idah
      at: 2/398
      for:
        - author
    - work: kahhala
      at: 7/169
      for:
        - author
  review:
    status: model-labelled
