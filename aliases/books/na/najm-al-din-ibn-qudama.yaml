- id: mukhtasar-minhaj-al-qasidin
  name:
    ar: مختصر منهاج القاصدين
    en: Mukhtasar Minhaj al-Qasidin
    translit: Mukhtaṣar Minhāj al-qāṣidīn
  role: abridger
  genres:
    - piety
  prominence: 4
  aliases:
    english-gloss:
      - The Abridged Path of the Seekers
  editions:
    - shamela: 98087
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1398/1978
  relations:
    abridgement-of:
      - minhaj-al-qasidin
  ids:
    openiti: 0689AhmadIbnCabdRahmanIbnQudama.MukhtasarMinhajQasidin
  sources:
    - work: openiti
      at: 0689AhmadIbnCabdRahmanIbnQudama.MukhtasarMinhajQasidin
      for:
        - author
    - work: shamela
      at: "98087"
      for:
        - name
        - author
  review:
    status: model-labelled
