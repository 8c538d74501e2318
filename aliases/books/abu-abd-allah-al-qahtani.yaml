- id: nuniyyat-al-qahtani
  name:
    ar: نونية القحطاني
    en: Nuniyyat al-Qahtani
    translit: Nūnīyat al-Qaḥṭānī
  genres:
    - creed
    - poetry
  prominence: 3
  editions:
    - shamela: 7533
      publisher: دار الذكرى
  ids:
    openiti: 0378IbnSalihQahtani.QasidaNuniyya
  review:
    status: model-labelled
