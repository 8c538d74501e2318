- id: mukhtasar-minhaj-al-qasidin
  name:
    ar: مختصر منهاج القاصدين
    en: Mukhtasar Minhaj al-Qasidin
    translit: Mukhtaṣar Minhāj al-qāṣidīn
  genres:
    - piety
  prominence: 4
  aliases:
    english-gloss:
      - The Abridged Path of the Seekers
  editions:
    - shamela: 98087
  relations:
    abridgement-of:
      - minhaj-al-qasidin
  ids:
    openiti: 0689AhmadIbnCabdRahmanIbnQudama.MukhtasarMinhajQasidin
  review:
    status: model-labelled
