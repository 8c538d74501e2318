- id: lubab-al-manasik-wa-ubab-al-masalik
  name:
    ar: لباب المناسك وعباب المسالك
    en: Lubab al-Manasik wa-Ubab al-Masalik
    translit: Lubāb al-manāsik wa-ʻubāb al-masālik
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1545
      for:
        - name
        - author
    - work: hadiyya
      at: 1/366
      for:
        - name
        - author
    - work: idah
      at: 2/400
      for:
        - name
        - author
    - work: kahhala
      at: 4/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-tahqiq-wa-nihayat-al-tadqiq
  name:
    ar: غاية التحقيق ونهاية التدقيق
    en: Ghayat al-Tahqiq wa-Nihayat al-Tadqiq
    translit: Ghāyat al-taḥqīq wa-nihāyat al-tadqīq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/366
      for:
        - name
        - author
    - work: kahhala
      at: 4/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-manasik-wa-naf-al-nasik
  name:
    ar: جمع المناسك ونفع الناسك
    en: Jam al-Manasik wa-Naf al-Nasik
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/366
      for:
        - name
        - author
    - work: idah
      at: 2/436
      for:
        - name
        - author
  review:
    status: model-labelled
