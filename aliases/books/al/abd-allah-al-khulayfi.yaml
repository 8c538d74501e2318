- id: al-sahih-al-musnad-min-athar-al-sahaba-fi-al-zuhd
  name:
    ar: الصحيح المسند من آثار الصحابة في الزهد والرقائق والأخلاق والأدب
    en: al-Sahih al-Musnad min Athar al-Sahaba fi al-Zuhd
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37620
  review:
    status: model-labelled
