- id: al-radd-ala-jami-al-mukhalifin
  name:
    ar: الرد على جميع المخالفين
    en: al-Radd ala Jami al-Mukhalifin
    translit: al-Radd ʻalá jamīʻ al-mukhālifīn
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0380AbuKhazarTunisi.RaddCalaJamicMukhalifin
  sources:
    - work: openiti
      at: 0380AbuKhazarTunisi.RaddCalaJamicMukhalifin
      for:
        - name
        - author
  review:
    status: model-labelled
