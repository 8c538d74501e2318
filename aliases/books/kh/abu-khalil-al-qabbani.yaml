- id: antar-ibn-shaddad-li-abi-khalil-al-qabbani
  name:
    ar: عنتر بن شداد لأبي خليل القباني
    en: Antar ibn Shaddad li-Abi Khalil al-Qabbani
    translit: ʻAntar ibn Shaddād li-Abī Khalīl al-Qabbānī
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1320AbuKhalilQabbani.CantarIbnShaddad
  sources:
    - work: openiti
      at: 1320AbuKhalilQabbani.CantarIbnShaddad
      for:
        - name
        - author
  review:
    status: model-labelled
