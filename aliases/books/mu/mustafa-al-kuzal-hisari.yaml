- id: manafi-al-daqaiq
  name:
    ar: منافع الدقائق في شرح مجامع الحقائق
    en: Manafi al-Daqa'iq fi Sharh Majami al-Haqa'iq
    translit: Manāfiʻ al-daqāʼiq fī sharḥ Majāmiʻ al-ḥaqāʼiq
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - majami-al-haqaiq
  sources:
    - work: tdv
      at: guzelhisari-mustafa-hulusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-naji
  name:
    ar: حلية الناجي
    en: Hilyat al-Naji
    translit: Ḥilyat al-nājī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: guzelhisari-mustafa-hulusi
      for:
        - name
        - author
  review:
    status: model-labelled
