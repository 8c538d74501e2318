- id: al-mukhtasar-li-abi-musab-al-zuhri
  name:
    ar: المختصر لأبي مصعب الزهري
    en: al-Mukhtasar li-Abi Mus'ab al-Zuhri
    translit: al-Mukhtaṣar li-Abī Muṣʻab al-Zuhrī
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: ebu-musab
      for:
        - name
        - author
  review:
    status: model-labelled
