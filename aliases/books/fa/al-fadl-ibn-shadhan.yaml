- id: al-idah-al-fadl-ibn-shadhan
  name:
    ar: الإيضاح
    en: al-Idah
  attribution: disputed
  attribution_note: Some modern scholars question the ascription.
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-naqd-ala-al-iskafi-fi-taqwiyat-al-jism
  name:
    ar: النقض على الإسكافي في تقوية الجسم
    en: al-Naqd ala al-Iskafi fi Taqwiyat al-Jism
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/818
      for:
        - name
        - author
    - work: idah
      at: 2/675
      for:
        - name
        - author
  review:
    status: model-labelled
