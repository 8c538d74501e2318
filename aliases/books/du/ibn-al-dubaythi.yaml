- id: dhayl-tarikh-baghdad-li-ibn-al-dubaythi
  name:
    ar: ذيل تاريخ بغداد لابن الدبيثي
    en: Dhayl Tarikh Baghdad li-Ibn al-Dubaythi
    translit: Dhayl Tārīkh Baghdād li-Ibn al-Dubaythī
  genres:
    - biography
  prominence: 3
  ids:
    openiti: 0637IbnDubaythi.DhaylTarikhBaghdad
  sources:
    - work: tdv
      at: ibnud-dubeysi
      for:
        - name
        - author
    - work: openiti
      at: 0637IbnDubaythi.DhaylTarikhBaghdad
      for:
        - name
        - author
  review:
    status: model-labelled
