- id: rimah-hizb-al-rahim
  name:
    ar: رماح حزب الرحيم على نحور حزب الرجيم
    en: Rimah Hizb al-Rahim
  genres:
    - sufism
  prominence: 2
  aliases:
    short-title:
      - رماح حزب الرحيم
      - الرماح
  sources:
    - work: idah
      at: 1/583
      for:
        - name
        - author
  review:
    status: model-labelled
