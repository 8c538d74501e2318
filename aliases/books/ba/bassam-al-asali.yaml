- id: silsilat-jihad-shab-al-jazair
  name:
    ar: سلسلة جهاد شعب الجزائر
    en: Silsilat Jihad Sha'b al-Jaza'ir
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 16373
      publisher: دار النفائس
      volumes: 15
  review:
    status: model-labelled
