- id: ithbat-al-imama-li-ahmad-ibn-ibrahim-al-naysaburi
  name:
    ar: إثبات الإمامة لأحمد بن إبراهيم النيسابوري
    en: Ithbat al-Imama li-Ahmad ibn Ibrahim al-Naysaburi
    translit: Ithbāt al-imāmah li-Aḥmad ibn Ibrāhīm al-Naysābūrī
  genres:
    - creed
  prominence: 1
  sources:
    - work: openiti
      at: 0386AhmadIbnIbrahimNaysaburi.IthbatImama
      for:
        - name
        - author
  review:
    status: model-labelled
