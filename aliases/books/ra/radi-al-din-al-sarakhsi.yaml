- id: al-muhit-li-radi-al-din-al-sarakhsi
  name:
    ar: المحيط لرضي الدين السرخسي
    en: al-Muhit li-Radi al-Din al-Sarakhsi
    translit: al-Muḥīṭ li-Raḍī al-Dīn al-Sarakhsī
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المحيط الرضوي
  sources:
    - work: tdv
      at: serahsi-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled
