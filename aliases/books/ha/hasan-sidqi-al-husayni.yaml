- id: wazaif-al-qudat
  name:
    ar: وظائف القضاة في أصول المرافعات وترجيح البينات
    en: Waza'if al-Qudat fi Usul al-Murafa'at wa-Tarjih al-Bayyinat
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/302
      for:
        - author
    - work: idah
      at: 2/712
      for:
        - author
  review:
    status: model-labelled
