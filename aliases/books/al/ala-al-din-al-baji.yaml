- id: kashf-al-haqaiq-li-ala-al-din-al-baji
  name:
    ar: كشف الحقائق لعلاء الدين الباجي
    en: Kashf al-Haqa'iq li-Ala al-Din al-Baji
    translit: Kashf al-ḥaqāʼiq li-ʻAlāʼ al-Dīn al-Bājī
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1489
      for:
        - name
        - author
    - work: hadiyya
      at: 1/716
      for:
        - name
        - author
    - work: kahhala
      at: 7/208
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-yahud-wa-al-nasara-li-ala-al-din-al-baji
  name:
    ar: الرد على اليهود والنصارى لعلاء الدين الباجي
    en: al-Radd ala al-Yahud wa-l-Nasara li-Ala al-Din al-Baji
    translit: al-Radd ʻalá al-Yahūd wa-al-Naṣārá li-ʻAlāʼ al-Dīn al-Bājī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/839
      for:
        - name
        - author
    - work: hadiyya
      at: 1/716
      for:
        - name
        - author
    - work: kahhala
      at: 7/208
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-al-usul-ala-al-din-al-baji
  name:
    ar: غاية السول في الأصول لعلاء الدين الباجي
    en: Ghayat al-Sul fi al-Usul li-Ala al-Din al-Baji
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/716
      for:
        - name
        - author
    - work: kashf
      at: 2/1192
      for:
        - author
      says:
        name: غاية السؤل
  review:
    status: model-labelled
