- id: wiqayat-al-riwaya
  name:
    ar: وقاية الرواية
    en: Wiqayat al-Riwaya
    translit: Wiqāyat al-riwāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الوقاية
  relations:
    abridgement-of:
      - al-hidaya-al-marghinani
  sources:
    - work: hadiyya
      at: 2/406
      for:
        - name
        - author
    - work: kahhala
      at: 12/178
      for:
        - name
        - author
  review:
    status: model-labelled
