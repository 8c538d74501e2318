- id: istinbatat-al-samani
  name:
    ar: استنباطات السمعاني في كتابه تفسير القرآن ومنهجه فيها
    en: Istinbatat al-Sam'ani
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 13
  relations:
    study-of:
      - tafsir-al-samani
  review:
    status: model-labelled
