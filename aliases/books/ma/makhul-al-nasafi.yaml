- id: al-shua-li-makhul-al-nasafi
  name:
    ar: الشعاع لمكحول النسفي
    en: al-Shu'a li-Makhul al-Nasafi
    translit: al-Shuʻāʻ li-Makḥūl al-Nasafī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1430
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kahhala
      at: 12/319
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ahl-al-bida-wa-al-ahwa-li-makhul-al-nasafi
  name:
    ar: الرد على أهل البدع والأهواء لمكحول النسفي
    en: al-Radd ala Ahl al-Bida wa-l-Ahwa li-Makhul al-Nasafi
    translit: al-Radd ʻalá ahl al-bidaʻ wa-al-ahwāʼ li-Makḥūl al-Nasafī
  genres:
    - sects
  prominence: 2
  sources:
    - work: fihrist
      at: work_6436
      for:
        - name
        - author
  review:
    status: model-labelled
