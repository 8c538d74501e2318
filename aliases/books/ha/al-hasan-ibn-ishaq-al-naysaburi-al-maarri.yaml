- id: al-radd-ala-al-shafii-fima-yukhalifu-fihi-al-quran
  name:
    ar: الرد على الشافعي فيما يخالف فيه القرآن
    en: al-Radd ala al-Shafi'i fima Yukhalifu Fihi al-Qur'an
    translit: al-Radd ʻalá al-Shāfiʻī fīmā yukhālifu fīhi al-Qurʼān
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1420
      for:
        - name
        - author
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kahhala
      at: 3/205
      for:
        - name
        - author
  review:
    status: model-labelled
