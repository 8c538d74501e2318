- id: qissat-hayati-li-ahmad-lutfi-al-sayyid
  name:
    ar: قصة حياتي لأحمد لطفي السيد
    en: Qissat Hayati li-Ahmad Lutfi al-Sayyid
    translit: Qiṣṣat ḥayātī li-Aḥmad Luṭfī al-Sayyid
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1382AhmadLutfiSayyid.QissatHayati
  sources:
    - work: openiti
      at: 1382AhmadLutfiSayyid.QissatHayati
      for:
        - name
        - author
  review:
    status: model-labelled
