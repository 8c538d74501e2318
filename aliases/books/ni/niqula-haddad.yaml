- id: adam-al-jadid
  name:
    ar: آدم الجديد
    en: Adam al-Jadid
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1373NiqulaHaddad.AdamJadid
  sources:
    - work: openiti
      at: 1373NiqulaHaddad.AdamJadid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hawwa-al-jadida
  name:
    ar: حواء الجديدة
    en: Hawwa al-Jadida
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1373NiqulaHaddad.HawaJadida
  sources:
    - work: openiti
      at: 1373NiqulaHaddad.HawaJadida
      for:
        - name
        - author
  review:
    status: model-labelled
