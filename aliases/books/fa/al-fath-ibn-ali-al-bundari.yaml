- id: mukhtasar-sana-al-barq-al-shami
  name:
    ar: مختصر سنا البرق الشامي
    en: Mukhtasar Sana al-Barq al-Shami
  role: abridger
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - سنا البرق الشامي
  editions:
    - shamela: 5400
  relations:
    abridgement-of:
      - al-barq-al-shami
  ids:
    openiti: 0643FathBundari.MukhtasarSanaBarqShami
  sources:
    - work: openiti
      at: 0643FathBundari.MukhtasarSanaBarqShami
      for:
        - author
    - work: shamela
      at: "5400"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-nusra-wa-nukhbat-al-usra
  name:
    ar: زبدة النصرة ونخبة العصرة
    en: Zubdat al-Nusra wa-Nukhbat al-Usra
    translit: Zubdat al-Nuṣrah wa-nukhbat al-ʻuṣrah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 8/48
      for:
        - name
        - author
    - work: tdv
      at: bundari
      for:
        - name
        - author
  review:
    status: model-labelled
