- id: nuniyyat-al-qahtani
  name:
    ar: نونية القحطاني
    en: Nuniyyat al-Qahtani
    translit: Nūnīyat al-Qaḥṭānī
  attribution: disputed
  attribution_note: The identity of the poet is unsettled.
  genres:
    - creed
    - poetry
  prominence: 3
  editions:
    - shamela: 7533
      editor: عبد العزيز بن محمد بن منصور الجربوع
      publisher: دار الذكرى
  ids:
    openiti: 0378IbnSalihQahtani.QasidaNuniyya
  review:
    status: model-labelled
