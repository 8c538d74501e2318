- id: diwan-ibn-zaydun
  name:
    ar: ديوان ابن زيدون
    en: Diwan Ibn Zaydun
    translit: Dīwān Ibn Zaydūn
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0463IbnZaydun.Diwan
  sources:
    - work: kahhala
      at: 1/284
      for:
        - author
  review:
    status: model-labelled

- id: nuniyyat-ibn-zaydun
  name:
    ar: نونية ابن زيدون
    en: Nuniyyat Ibn Zaydun
    translit: Nūnīyat Ibn Zaydūn
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20511
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-hazliyya-li-ibn-zaydun
  name:
    ar: الرسالة الهزلية لابن زيدون
    en: al-Risala al-Hazliyya li-Ibn Zaydun
    translit: al-Risālah al-hazlīyah li-Ibn Zaydūn
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: ibn-zeydun
      for:
        - name
        - author
  review:
    status: model-labelled
