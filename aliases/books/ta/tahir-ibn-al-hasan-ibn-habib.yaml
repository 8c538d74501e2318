- id: al-rawd-al-marud
  name:
    ar: الروض المروض
    en: al-Rawd al-Marud
    translit: al-Rawḍ al-marūḍ
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 1/920
      for:
        - name
        - author
    - work: hadiyya
      at: 1/431
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadrat-al-nadim-min-tarikh-ibn-al-adim
  name:
    ar: حضرة النديم من تاريخ ابن العديم
    en: Hadrat al-Nadim min Tarikh Ibn al-Adim
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/34
      for:
        - name
        - author
    - work: hadiyya
      at: 1/431
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-manar-li-ibn-habib
  name:
    ar: مختصر المنار لابن حبيب
    en: Mukhtasar al-Manar li-Ibn Habib
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - manar-al-anwar
  sources:
    - work: kahhala
      at: 5/34
      for:
        - name
        - author
  review:
    status: model-labelled
