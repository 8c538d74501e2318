- id: al-say-al-mahmud
  name:
    ar: السعي المحمود في نظام الجنود
    en: al-Sa'y al-Mahmud fi Nizam al-Junud
    translit: al-Saʻy al-maḥmūd fī niẓām al-junūd
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-annabi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyanat-al-riyasa
  name:
    ar: صيانة الرياسة ببيان القضاء والسياسة
    en: Siyanat al-Riyasa bi-Bayan al-Qada wa-l-Siyasa
    translit: Ṣiyānat al-riyāsah bi-bayān al-qaḍāʼ wa-al-siyāsah
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-annabi
      for:
        - name
        - author
  review:
    status: model-labelled
