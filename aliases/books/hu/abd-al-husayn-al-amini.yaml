- id: al-ghadir
  name:
    ar: الغدير في الكتاب والسنة والأدب
    en: al-Ghadir
    translit: al-Ghadīr fī al-Kitāb wa-al-sunnah wa-al-adab
  genres:
    - creed
    - history
  prominence: 3
  aliases:
    short-title:
      - الغدير
  ids:
    openiti: 1390CabdHusaynAmini.Ghadir
  review:
    status: model-labelled
