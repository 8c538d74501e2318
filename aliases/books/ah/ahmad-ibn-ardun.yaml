- id: adab-al-suhba-li-ahmad-ibn-ardun
  name:
    ar: آداب الصحبة لأحمد ابن عرضون
    en: Adab al-Suhba li-Ahmad Ibn Ardun
    translit: Ādāb al-ṣuḥbah li-Aḥmad Ibn ʻArḍūn
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0992IbnCardun.AdabSuhba
  sources:
    - work: tdv
      at: ibn-ardun
      for:
        - name
        - author
    - work: openiti
      at: 0992IbnCardun.AdabSuhba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laiq-li-muallim-al-wathaiq
  name:
    ar: اللائق لمعلم الوثائق
    en: al-La'iq li-Mu'allim al-Watha'iq
    translit: al-Lāʼiq li-muʻallim al-wathāʼiq
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ardun
      for:
        - name
        - author
  review:
    status: model-labelled
