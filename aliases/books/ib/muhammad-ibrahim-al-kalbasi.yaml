- id: shawari-al-hidaya
  name:
    ar: شوارع الهداية
    en: Shawari al-Hidaya
    translit: Shawāriʻ al-hidāyah
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 2/58
      for:
        - name
        - author
    - work: kahhala
      at: 1/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-hidaya-muhammad-ibrahim-al-kalbasi
  name:
    ar: منهاج الهداية لمحمد إبراهيم الكلباسي
    en: Minhaj al-Hidaya li-Muhammad Ibrahim al-Kalbasi
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1261IbrahimKilbasiIsbahani.MinhajHidaya
  sources:
    - work: openiti
      at: 1261IbrahimKilbasiIsbahani.MinhajHidaya
      for:
        - name
        - author
  review:
    status: model-labelled
