- id: adab-al-ulama-wa-al-mutaallimin
  name:
    ar: آداب العلماء والمتعلمين
    en: Adab al-Ulama wa-l-Muta'allimin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 649
  ids:
    openiti: 1050IbnMansurBiLlahYamani.AdabCulama
  sources:
    - work: hadiyya
      at: 1/322
      for:
        - name
        - author
    - work: kahhala
      at: 4/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-ilm-al-usul-al-husayn-ibn-al-mansur-al-yamani
  name:
    ar: غاية السول في علم الأصول للحسين بن المنصور اليمني
    en: Ghayat al-Sul fi Ilm al-Usul li-l-Husayn ibn al-Mansur al-Yamani
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/322
      for:
        - author
      says:
        name: كفاية السول في علم الأصول
    - work: idah
      at: 2/371
      for:
        - author
      says:
        name: كفاية السول في علم الاصول
  review:
    status: model-labelled

- id: hidayat-al-uqul-ila-ghayat-al-sul
  name:
    ar: هداية العقول إلى غاية السول
    en: Hidayat al-Uqul ila Ghayat al-Sul
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - ghayat-al-sul-fi-ilm-al-usul-al-husayn-ibn-al-mansur-al-yamani
  sources:
    - work: hadiyya
      at: 1/322
      for:
        - author
      says:
        name: هدية العقول في شرح كفاية السول المذكور
    - work: idah
      at: 2/721
      for:
        - author
      says:
        name: هداية العقول شرح كفاية السول فى علم الاصول
  review:
    status: model-labelled
