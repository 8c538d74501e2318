- id: maratib-al-wujud-abd-al-rahim-fidai
  name:
    ar: مراتب الوجود لعبد الرحيم فدائي
    en: Maratib al-Wujud li-Abd al-Rahim Fida'i
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/566
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
