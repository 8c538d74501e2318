- id: al-daw-al-lami-al-mubin-an-manahij-al-muhaddithin
  name:
    ar: الضوء اللامع المبين عن مناهج المحدثين
    en: al-Daw al-Lami al-Mubin an Manahij al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7452
  review:
    status: model-labelled
